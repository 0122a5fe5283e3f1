# The scheduled job of the manual fires, and counts each row once however late it is committed.
use strict;
use warnings;

use Carp qw(croak);
use Cluster;
use Database;
use IO::Handle ();
use Manual;
use Test::More;

my $page = 'docs/scheduled-reports.md';

if (!Database->existing('postgres')->offers('pg_cron'))
{
	croak 'pg_cron is required but not installed' if $ENV{METRICS_REQUIRE_CRON};
	plan skip_all => 'pg_cron is not installed (on Debian: postgresql-NN-cron)';
}

my ($settings) = Manual::read_file($page) =~ /^```ini\n(.*?)^```/ms;
my $cluster    = Cluster->create('cron', $settings);
my $database   = Database->existing('postgres', host => $cluster->{host});
$database->query('CREATE EXTENSION metrics;' . Manual::read_file('docs/sample.sql'));

my @examples = Manual::examples($page);
is(Manual::printed($database, $_->{sql}), $_->{output}, 'an example runs beside pg_cron')
  for @examples;

# Runs SQL in a transaction that stays open. Returns the function that commits it.
sub begin
{
	my ($name, $sql) = @_;

	open my $psql, '|-', qw(psql -Xq -o /dev/null -v ON_ERROR_STOP=1 -d), $database->conninfo
	  or croak "psql: $!";
	$psql->autoflush;
	print {$psql} "BEGIN; $sql; SET application_name = $name;\n";
	$database->await("SELECT count(*) = 1 FROM pg_stat_activity WHERE application_name = '$name'");
	return sub { print {$psql} "COMMIT;\n"; close $psql or croak "$name failed" };
}

# SQL that adds rows to a day of March: the first day's, with their scores changed.
sub arrival
{
	my ($day, $score) = @_;
	return "INSERT INTO predictions (day, segment, label, score)
		SELECT '2026-03-$day', segment, label, $score FROM predictions WHERE id <= 1000";
}

# The days of March whose stored summaries are not those of their rows.
sub stale_days
{
	return $database->query(<<~'END');
		SELECT string_agg(DISTINCT to_char(day, 'DD'), ' ')
		FROM daily FULL JOIN (
			SELECT day, segment, score_summary(label, score) AS s,
				confusion_matrix(label, score >= 0.5) AS cm
			FROM predictions GROUP BY day, segment) fresh USING (day, segment)
		WHERE (scores::text, classes::text) IS DISTINCT FROM (s::text, cm::text)
		END
}

my $alerts =
  q(SELECT string_agg(segment, ' ' ORDER BY segment) FROM weekly_auc WHERE alert AND day);
is($database->query("$alerts < '2026-03-29'"), '', 'steady weeks raise no alert');

$database->query(join ';', arrival('02', 'score'), arrival('02', 'score / 2'),
	arrival('30', q(CASE segment WHEN 'web' THEN 1 - score ELSE score END)));
is(stale_days(), '02 30', 'late rows and a new day wait for the job');

# A locked summary holds the job up in the middle of its statement.
my $commit_straggler = begin('straggler', arrival('03', 'score'));
my $release_job      = begin('obstacle',  q(SELECT FROM daily WHERE day = '2026-03-02' FOR UPDATE));
$database->query(q(SELECT cron.alter_job(1, schedule => '* * * * *')));
$database->await(<<~'END');
	SELECT count(*) = 1 FROM pg_stat_activity
	WHERE backend_type = 'pg_cron' AND wait_event = 'transactionid'
	END

# February 30 keeps it from firing again. Unscheduling it would cancel this run.
$database->query(q(SELECT cron.alter_job(1, schedule => '0 0 30 2 *')));
$commit_straggler->();
$database->query(arrival('30', 'score / 3') . q( AND segment = 'store'));
$release_job->();

$database->await('SELECT count(end_time) > 0 FROM cron.job_run_details');
is($database->query('SELECT status FROM cron.job_run_details'), 'succeeded', 'the job fires');
is(stale_days(), '03 30', 'it merges late rows, and leaves those committed while it runs');
is($database->query("$alerts = '2026-03-30'"), 'mobile web', 'its new day raises the alerts');

my $job = $database->query('SELECT command FROM cron.job');
$database->query("BEGIN; $job; ROLLBACK");
is(stale_days(), '03 30', 'a run that fails merges nothing');
$database->query($job);
is(stale_days(), '', 'the next run takes in the rest');
$database->query($job);
is(stale_days(), '', 'a further run counts nothing twice');

my ($correction) = grep { /superseded/ } map { $_->{sql} } @examples;
$database->query(arrival('05', 'score'));
$database->query(q(UPDATE predictions SET label = NOT label WHERE day = '2026-03-05'));
$database->query("$correction $job");
is(stale_days(), '', 'a day that is summarized again drops what it had queued');

my $from_view = $database->query(
	q(SELECT auc, lower, upper FROM weekly_auc WHERE segment = 'web' AND day = '2026-03-08'));
is($from_view, $database->query(<<~'END'), 'the view has the AUC and interval of a week of rows');
	SELECT auc, lower, upper FROM roc_auc_ci((
		SELECT score_summary(label, score) FROM predictions
		WHERE segment = 'web' AND day BETWEEN '2026-03-02' AND '2026-03-08'))
	END

done_testing();
