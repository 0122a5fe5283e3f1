# The manual's report job stays true to the raw rows, however they are written.
use strict;
use warnings;

use Cluster;
use Database;
use Manual;
use ReportJob;
use Test::More;

my ($notes, $job, $alerts) = map { $_->{sql} } grep { $_->{test} eq 'docs.t' } Manual::examples('docs/scheduled-reports.md');
my $run = 'SELECT summarize_changed_days()';

my $cluster = Cluster->create('report_job', 'wal_level = logical', 'wal_retrieve_retry_interval = 100ms');
my $db      = Database->create('reports',     host => $cluster->{host});
my $origin  = Database->create('application', host => $cluster->{host}, bare => 1);

my $columns = 'id int PRIMARY KEY, day date, segment text, label int, score real';
$origin->query("CREATE TABLE predictions ($columns); CREATE PUBLICATION rows FOR TABLE predictions");
$db->query(<<"END");
CREATE TABLE predictions (@{[ $columns =~ s/ PRIMARY KEY//r ]}) PARTITION BY RANGE (day);
CREATE TABLE early PARTITION OF predictions (PRIMARY KEY (id)) FOR VALUES FROM (MINVALUE) TO ('2026-03-10');
CREATE TABLE other PARTITION OF predictions (PRIMARY KEY (id)) DEFAULT;
CREATE PUBLICATION everything FOR ALL TABLES;
END

# SQL that adds 60 rows to a day of March.
my $batches = 0;

sub arrival
{
	my ($day, %given) = @_;
	my %row = (table => 'predictions', segment => q{'s' || i % 2}, label => '(i % 3 = 0)::int', score => 'abs(sin(i))', %given);
	my $first = 100 * $batches++;

	return "INSERT INTO $row{table} SELECT i, '2026-03-$day', $row{segment}, $row{label}, $row{score}
		FROM generate_series($first, $first + 59) i;";
}

sub is_caught
{
	my ($name, $sql, $days) = @_;

	$db->query($sql);
	is(ReportJob::stale_days($db), $days, "$name: the summaries are out of date");
	$db->query($run);
	return is(ReportJob::stale_days($db), '', "$name: the job mends them");
}

$db->query(arrival('01') . arrival('02', label => 'NULL') . $notes . $job . $alerts);
is(ReportJob::stale_days($db), '', 'rows from before the trigger are summarized');

is_caught('late rows and a new day', arrival('01') . arrival('15'), '01 15');
is_caught('labels by UPDATE', q(UPDATE predictions SET label = id % 2 WHERE label IS NULL), '02');
is_caught('rows straight into a partition', arrival('03', table => 'early'), '03');
is_caught('rows into a new partition',
	q(CREATE TABLE late PARTITION OF predictions (PRIMARY KEY (id)) FOR VALUES FROM ('2026-03-25') TO (MAXVALUE);)
	  . arrival('26', table => 'late'), '26');
is_caught('NULL segments and NaN scores',
	arrival('04', segment => 'NULL', score => q{CASE WHEN i % 4 = 0 THEN 'NaN' WHEN i % 4 > 1 THEN i % 10 / 10.0 END}), '04');
is_caught('a row moved to another partition', q(UPDATE predictions SET day = '2026-03-16' WHERE id = 1), '01 16');
is_caught('deletes, of a whole day too', q(DELETE FROM predictions WHERE day = '2026-03-03' OR id = 2), '01 03');
is_caught('a role without other privileges',
	'CREATE ROLE application; GRANT INSERT ON predictions TO application; SET ROLE application;' . arrival('05')
	  . 'INSERT INTO predictions (id) VALUES (-1)', '05');

$origin->query(arrival('20') . q(SELECT pg_create_logical_replication_slot('rows', 'pgoutput')));
$db->query("CREATE SUBSCRIPTION rows CONNECTION '@{[ $origin->conninfo ]}' PUBLICATION rows WITH (create_slot = false)");
$db->await(q(SELECT bool_and(srsubstate = 'r') FROM pg_subscription_rel));
is_caught('the first copy of a subscription', '', '20');
$origin->query(q(UPDATE predictions SET label = 1 - label;) . arrival('27'));
$db->await(q(SELECT count(*) > 0 FROM predictions WHERE day = '2026-03-27'));
is_caught('replicated changes', '', '20 27');

$db->query(arrival('01') . arrival('02', label => '2') . arrival('04') . $run);
is(ReportJob::stale_days($db), '02', 'a bad day does not stop the others');
like($db->query('SELECT day, alert FROM alerts WHERE segment IS NULL'), qr/\A2026-03-02\|not summarized: label "2"[^\n]*\z/, 'it is an alert');
is($db->query(q(SELECT count(*) FROM daily WHERE day = '2026-03-02')), 2, 'it keeps its last good summaries');
is_caught('the bad day, corrected', 'UPDATE predictions SET label = 1 WHERE label = 2', '02');
is($db->query('SELECT count(*) FROM changed_days'), 0, 'no note is left');

# So few rows leave drift's test with one bin, and without a p-value.
$db->query(join('', map { arrival('14', segment => q('steady'), score => '0.25') } 1 .. 20)
	  . arrival('22', segment => q('steady'), score => 'NULL') . $run);
like($db->query(q(SELECT day, alert FROM alerts WHERE segment = 'steady')),
	qr/\A2026-03-22\|scores drifted/, 'a small week of nothing but missing scores is an alert');

# Writers whose transactions span a run, on a day that the run summarizes, at each isolation level.
for my $level ('READ COMMITTED', 'REPEATABLE READ', 'SERIALIZABLE')
{
	my $isolation = "SET TRANSACTION ISOLATION LEVEL $level;";
	my @commits   = map { ReportJob::begin($db, "writer$_", $isolation . arrival('06')) } 1, 2;

	$db->query(arrival('06') . "BEGIN; $isolation $run; COMMIT");
	$_->() for @commits;
	is_caught("writers across a run, $level", '', '06');
}

my $commit_run = ReportJob::begin($db, 'job', arrival('07') . $run);
$db->query('SET lock_timeout = 5000;' . arrival('07'));
$commit_run->();
is_caught('a writer during a run', '', '07');
is_caught('a run that is rolled back', arrival('08') . "BEGIN; $run; ROLLBACK", '08');

done_testing();
