# Past metrics.work_mem, score states go to a temporary file. No result changes, and the file goes
# with its query.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('spilling');
$db->query(<<'END');
CREATE TABLE t AS
SELECT i, hashint4(i) % 3 = 0 AS label, hashint4(-i) / 1e6::float8 AS score, (hashint4(-i) % 2000)::float8 AS tied,
	1 + i % 3 AS weight
FROM generate_series(1, 200000) i;
ANALYZE t;
END

my $small = 'SET metrics.work_mem = 64; SET work_mem = "1GB"; SET max_parallel_workers_per_gather = 0;
	SET metrics.enable_batch_scan = off;';
my $files = 'SELECT count(*) FROM pg_ls_tmpdir();';
my $auc   = 'SELECT roc_auc(label, score) FROM t';

sub digest
{
	my ($query) = @_;
	return "SELECT md5(string_agg(r::text, '' ORDER BY r::text)) FROM ($query) r;";
}

my %queries = (
	'one group' => 'SELECT score_summary(label, score), roc_auc_ci(label, score), best_f1(label, score) FROM t',
	'weights'   => 'SELECT score_summary(label, score, weight) FROM t',
	'ties'      => 'SELECT score_summary(label, tied), score_summary(label, tied, weight) FROM t',
	'50 groups' => 'SELECT score_summary(label, score) FROM t GROUP BY i % 50',
	'small groups'  => 'SELECT roc_auc(label, score) FROM t WHERE i <= 60000 GROUP BY least(i % 6000, 5000)',
	'sorted groups' => 'SELECT roc_auc(label, score) FROM (SELECT i % 5 AS g, * FROM t ORDER BY 1) s GROUP BY g',
	'grouping sets' => 'SELECT roc_auc(label, score) FROM t GROUP BY CUBE (i % 2, weight)',
	'growing window' => 'SELECT md5((rollup(s) OVER (ORDER BY day))::text) FROM days',
	'sliding window' => 'SELECT md5((rollup(s) OVER (ORDER BY day ROWS 3 PRECEDING))::text) FROM days',
	'rescans'        => 'SELECT (SELECT roc_auc(label, score) FROM t WHERE i % 4 = k) FROM generate_series(0, 3) k',
	'a late sketch'  => 'SELECT rollup(CASE day WHEN 15 THEN score_sketch(s) ELSE s END ORDER BY day) FROM days',
	'sketches'        => 'SELECT score_sketch(label, score), score_sketch(label, tied, weight) FROM t GROUP BY i % 3',
	'rolled sketches' => 'SELECT rollup(score_sketch(s)) FROM days GROUP BY day % 2',
	'sketch window'   => 'SELECT md5((rollup(score_sketch(s)) OVER (ORDER BY day))::text) FROM days',
	'two nodes'       => "SELECT roc_auc(label, score), ($auc WHERE i % 9 = o.weight) FROM t o GROUP BY weight",
	'large summaries' => 'SELECT rollup(s) FROM (SELECT rollup(s) AS s FROM days GROUP BY day % 2) halves');
$db->query('CREATE TABLE days AS SELECT i / 10000 AS day, score_summary(label, score) AS s FROM t GROUP BY 1');

for my $name (sort keys %queries)
{
	my $query = digest($queries{$name});
	my ($output, $messages) = $db->run("$small SET log_temp_files = 0; SET client_min_messages = log; $query $files");

	is($output, $db->query($query) . "\n0", "$name: the same result, and no file is left");
	like($messages, qr/temporary file/, "$name: it spilled");
	unlike($messages, qr/WARNING|ERROR/, "$name: without complaint");
}

is($db->query("$small BEGIN; DECLARE c CURSOR FOR $auc GROUP BY i % 50; MOVE 1 IN c; $files CLOSE c; $files"),
	"1\n0", 'all groups share one file, which goes when an unfinished cursor is closed');

is($db->query("$small SET temp_file_limit = '1MB';
	SELECT count(roc_auc) FROM generate_series(1, 30) k, LATERAL ($auc WHERE i <= 20000 + k) a"),
	'30', 'a rescan writes over the file instead of adding to it');

is($db->query("$small SET temp_file_limit = '4MB'; SELECT count(inner_auc) FROM (
	SELECT roc_auc(label, score), ($auc WHERE i <= 20000 + g) AS inner_auc FROM (SELECT i % 30 AS g, * FROM t) o GROUP BY g) a
	WHERE roc_auc > 0"),
	'30', 'it does so while another node has spilled too');

is($db->query("SET metrics.work_mem = '2MB'; SET temp_file_limit = 0; SET max_parallel_workers_per_gather = 0;
	SELECT roc_auc(label, tied) = (SELECT roc_auc(label, tied) FROM t) FROM t, (VALUES (1), (2), (3), (4), (5)) copies"),
	't', 'a million tied rows need no file, since memory follows the distinct scores') if !$ENV{METRICS_SANITIZED};

SKIP:
{
	skip 'in-place tablespaces came with version 15', 1 if $db->query('SHOW server_version_num') < 150000;
	is($db->query("SET allow_in_place_tablespaces = on; CREATE TABLESPACE elsewhere LOCATION '';
		$small SET temp_tablespaces = elsewhere; BEGIN; DECLARE c CURSOR FOR $auc GROUP BY weight; MOVE 1 IN c;
		SELECT count(*) FROM pg_tablespace, pg_ls_tmpdir(oid) WHERE spcname = 'elsewhere'"),
		'1', 'temp_tablespaces applies');
}

done_testing();
