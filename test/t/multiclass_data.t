# Real probabilities and sets of labels against the values of scikit-learn, to 1e-12.
use strict;
use warnings;

use Database;
use Manual;
use Test::More;

my $data = $ENV{METRICS_DATA} or plan skip_all => 'METRICS_DATA does not name the folder of real data';
my $db   = Database->create('multiclass_data');

$db->query(<<"END");
CREATE TABLE hpc_cv (obs text, pred text, p_vf float8, p_f float8, p_m float8, p_l float8, resample text);
CREATE TABLE ecg (id int, gold text[], dnn text[], cardiology text[], emergency text[], students text[]);
\\copy hpc_cv FROM '$data/hpc_cv/hpc_cv.csv' CSV HEADER
\\copy ecg FROM '$data/ecg/ecg.csv' CSV HEADER
END

my $probabilities = "obs, ARRAY[p_vf, p_f, p_m, p_l], '{VF, F, M, L}'";
my %calls         = (
	hpc_cv => {
		roc_auc_ovr       => "multiclass_roc_auc($probabilities, '{average}')",
		average_precision => "multiclass_average_precision($probabilities, '{average}')",
		log_loss          => "multiclass_log_loss($probabilities)",
		brier             => "multiclass_brier_score($probabilities)",
		accuracy          => "top_k_accuracy($probabilities, 1)" },
	ecg => {
		(map { ("multilabel_$_" => "multilabel_$_(gold, {pred}, '{average}')") } qw(precision recall f1 jaccard)),
		(map { $_ => "$_(gold, {pred})" } qw(subset_accuracy hamming_loss)) });

for my $table (sort keys %calls)
{
	my (@cases, %untested);

	@untested{ keys %{ $calls{$table} } } = ();
	for (split /\r?\n/, Manual::read_file("$data/$table/expected.csv"))
	{
		my ($metric, $arguments, $value, $source) = split /,/;
		next if !$calls{$table}{$metric} || $source !~ /^scikit-learn/;

		my %arguments = split /[=;]/, $arguments;
		my $call      = $calls{$table}{$metric} =~ s/\{(\w+)\}/$arguments{$1}/gr;
		my $where     = $arguments{resample} ? "WHERE resample = '$arguments{resample}'" : '';
		push @cases, [ "SELECT $call FROM $table $where;", $value, "$table: $metric $arguments" ];
		delete $untested{$metric};
	}
	is(join(' ', keys %untested), '', "$table has a value for every metric");

	my @results = split /\n/, $db->query(join "\n", map { $_->[0] } @cases);
	cmp_ok(abs(shift(@results) - $_->[1]), '<=', 1e-12 * $_->[1], $_->[2]) for @cases;
}

done_testing();
