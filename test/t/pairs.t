# The AUC of rows of weight 1 is counted without a sort, and from packed keys in a parallel plan.
# Each way gives what the definition does, whatever the shape and the number of the scores.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('pairs');

# "u" is simulated and uniform between 0 and 1, and somewhat higher for a positive row.
my %shapes = (
	'uniform'              => 'u',
	'both signs'           => 'ln(u / (1 - u))',
	'every magnitude'      => 'sinh(1400 * u - 700)',
	'neighbouring doubles' => '1 + floor(u * 30000) * 2 ^ -52::float8',
	'some ties'            => 'floor(u * 20000)',
	'mostly ties'          => 'floor(u * 5)',
	'all equal'            => '0 * (u - 0.5)',
	'saturated'            => 'least(greatest(2 * u - 0.5, 0), 1)',
	'infinite ends'        => q{CASE WHEN u < 0.1 THEN '-inf' WHEN u > 0.9 THEN 'inf' ELSE u END},
	'separated'            => 'u + label::int');

# The groups have from 1 to 20,000 rows, and in the larger ones either class may be the rare one.
$db->query(<<'END');
CREATE TABLE t (part int, g int, label boolean, u float8) PARTITION BY LIST (part);
SELECT format('CREATE TABLE t%s PARTITION OF t FOR VALUES IN (%1$s)', i) FROM generate_series(0, 3) i \gexec
SELECT setseed(0.25);
INSERT INTO t
SELECT width_bucket(random(), '{0.5, 0.75, 0.99}'::float8[]), g, label, (random() + 0.2 * label::int) / 1.21 + 1e-9
FROM (
	SELECT g, random() < prevalence AS label
	FROM unnest('{1, 5, 40, 70, 300, 3000, 9000, 9000, 20000}'::int[],
		'{0.5, 0.5, 0.5, 0.5, 0.9, 0.3, 0.001, 1, 0.7}'::float8[]) WITH ORDINALITY s (size, prevalence, g),
		generate_series(1, size) OFFSET 0) labels;
ANALYZE t;
END

my $partial = 'SET enable_partitionwise_aggregate = on; SET max_parallel_workers_per_gather = 0; SET metrics.enable_batch_scan = off;';

# The statistic of Mann and Whitney, from mid-ranks.
sub definition
{
	my ($rows) = @_;
	return "SELECT (sum(place) FILTER (WHERE label) - p * (p + 1) / 2) / nullif(p * (count(*) - p), 0)
		FROM (SELECT g, label, (rank() OVER w + count(*) OVER w)::float8 / 2 AS place,
				sum(label::int) OVER (PARTITION BY g) AS p
			FROM $rows WINDOW w AS (PARTITION BY g ORDER BY score)) places
		GROUP BY g, p ORDER BY g";
}

like($db->query("$partial EXPLAIN SELECT roc_auc(label, u) FROM t GROUP BY g"), qr/Partial/, 'partitions send states');

for my $name (sort keys %shapes)
{
	my $rows = "(SELECT g, label, $shapes{$name} AS score FROM t) scores";
	my $auc  = "SELECT roc_auc(label, score) FROM $rows GROUP BY g ORDER BY g;";
	my $runs = "SELECT md5(score_summary(label, score)::text) FROM $rows GROUP BY g ORDER BY g;";
	my ($expected, $serial, $summaries, $merged, $merged_summaries) = split /--\n/,
	  $db->query(join "\n\\echo --\n", definition($rows) . ';', $auc, $runs, "$partial $auc", "$runs SELECT '--';\n\\echo .");

	is($serial,           $expected,  "$name: the AUC");
	is($merged,           $expected,  "$name: the AUC of partial states");
	is($merged_summaries, $summaries, "$name: the runs of partial states");
}

my $large = '(SELECT 1 AS g, i % 2 = 0 AS label, hashint4(i) + i % 2 * 1e8::float8 AS score FROM generate_series(1, 80000) i) s';
is($db->query("SELECT roc_auc(label, score) FROM $large"), $db->query(definition($large)),
	'classes that are too large for the cache');

is($db->query('SELECT a = summed_a AND p = summed_p AND abs(b - a) < 1e-15 FROM
	(SELECT roc_auc(label, u), average_precision(label, u), (gini(label, u) + 1) / 2 FROM t) one_state (a, p, b),
	(SELECT score_summary(label, u) AS s FROM t) summary, roc_auc(s) summed_a, average_precision(s) summed_p'),
	't', 'counting leaves the state whole for other metrics');

done_testing();
