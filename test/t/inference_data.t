# The McNemar tests that Ribeiro et al. (2020) published for their electrocardiograms.
use strict;
use warnings;

use Database;
use Test::More;

my $data = $ENV{METRICS_DATA} or plan skip_all => 'METRICS_DATA does not name the folder of real data';
my $db   = Database->create('inference_data');

my @published = split /\n/, $db->query(<<"END");
CREATE TABLE ecg (id int, gold text[], dnn text[], cardiology text[], emergency text[], students text[]);
CREATE TABLE expected (metric text, args text, value text, source text);
\\copy ecg FROM '$data/ecg/ecg.csv' CSV HEADER
\\copy expected FROM '$data/ecg/expected.csv' CSV HEADER
SELECT args, value FROM expected WHERE metric = 'mcnemar_p'
END
is(scalar @published, 18, 'six findings, against three groups of readers');

for (@published)
{
	my ($arguments, $expected) = split /\|/;
	my %args    = map { split /=/ } split /;/, $arguments;
	my $columns = join ', ', map { "'$args{class}' = ANY ($_)" } 'gold', @args{qw(pred pred2)};

	is(
		$db->query("SELECT round(p_value::numeric, 3) FROM unnest((SELECT compare_classes($columns) FROM ecg))
			WHERE metric = 'accuracy'"), $expected, $arguments);
}

done_testing();
