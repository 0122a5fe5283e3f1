# pg_cron runs the manual's job, which leaves for its next run what is committed meanwhile.
use strict;
use warnings;

use Carp qw(croak);
use Cluster;
use Database;
use Manual;
use ReportJob;
use Test::More;

my $page = 'docs/scheduled-reports.md';

if (!Database->existing('postgres')->offers('pg_cron'))
{
	croak 'pg_cron is required but not installed' if $ENV{METRICS_REQUIRE_CRON};
	plan skip_all => 'pg_cron is not installed (on Debian: postgresql-NN-cron)';
}

my ($settings) = Manual::read_file($page) =~ /^```ini\n(.*?)^```/ms;
my $cluster    = Cluster->create('cron', $settings);
my $db         = Database->existing('postgres', host => $cluster->{host});
$db->query('CREATE EXTENSION metrics;' . Manual::read_file('docs/sample.sql'));

is(Manual::printed($db, $_->{sql}), $_->{output}, 'an example runs beside pg_cron') for Manual::examples($page);
is($db->query(q(SELECT count(*) FROM alerts WHERE day <= '2026-03-21')), 0, 'steady weeks raise no alert');

# SQL that adds the first day's rows to a day of March.
sub arrival
{
	my ($day) = @_;
	return "INSERT INTO predictions (day, segment, label, score)
		SELECT '2026-03-$day', segment, label, score FROM predictions WHERE id <= 1000;";
}

$db->query(arrival('02') . arrival('03') . arrival('30'));
is(ReportJob::stale_days($db), '02 03 30', 'late rows and a new day wait for the job');

# The job is held up at its second day, with a writer's transaction open on the first.
$db->query(<<'END');
CREATE FUNCTION hold_up() RETURNS trigger LANGUAGE plpgsql
	AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
CREATE TRIGGER hold_up BEFORE INSERT ON daily FOR EACH ROW WHEN (NEW.day = '2026-03-03') EXECUTE FUNCTION hold_up();
END
my $commit_straggler = ReportJob::begin($db, 'straggler', arrival('02'));
my $release_job      = ReportJob::begin($db, 'obstacle',  'SELECT pg_advisory_xact_lock(1)');
$db->query(q(SELECT cron.alter_job(1, schedule => '* * * * *')));
$db->await(q(SELECT count(*) = 1 FROM pg_stat_activity WHERE backend_type = 'pg_cron' AND wait_event = 'advisory'));

# February 30 keeps it from firing again. Unscheduling it would cancel this run.
$db->query(q(SELECT cron.alter_job(1, schedule => '0 0 30 2 *')));
$commit_straggler->();
$db->query(arrival('03') . arrival('30'));
$release_job->();

$db->await('SELECT count(end_time) > 0 FROM cron.job_run_details');
is($db->query('SELECT status FROM cron.job_run_details'), 'succeeded', 'the job fires');
is(ReportJob::stale_days($db), '02 03', 'it leaves the days that changed after it had read them');

$db->query($db->query('SELECT command FROM cron.job'));
is(ReportJob::stale_days($db), '', 'the next run takes them in');

done_testing();
