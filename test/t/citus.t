# On a Citus coordinator with two workers, every aggregate equals that of a local table. From
# Citus 15 on, the workers do the aggregating.
use strict;
use warnings;

use Aggregates;
use Cluster;
use Database;
use Distributed;
use Manual;
use Test::More;

plan skip_all => 'Citus is not installed' if !Database->existing('postgres')->offers('citus');

sub node
{
	my ($name) = @_;
	my $cluster = Cluster->create(
		"citus_$name",
		'shared_preload_libraries = citus',
		'citus.enable_statistics_collection = off',
		"citus.local_hostname = '$ENV{SANDBOX}/citus_$name'",
		"citus.node_conninfo = 'sslmode=disable'",
		'citus.shard_count = 4');
	my $database = Database->existing('postgres', host => $cluster->{host});

	$database->query('CREATE EXTENSION citus');
	return $database;
}

my ($citus, @workers) = map { node($_) } qw(coordinator one two);
$citus->query("SELECT citus_set_coordinator_host('$citus->{host}', 5432)");
$citus->query("SELECT citus_add_node('$_->{host}', 5432)") for @workers;
note $citus->query('SELECT citus_version()');

my $setting = 'citus.allow_aggregate_worker_combine_on_internal_types';
my $ships   = $citus->query("SELECT count(*) FROM pg_settings WHERE name = '$setting'");

my $version = q(SELECT extversion FROM pg_extension WHERE extname = 'metrics');
my $local   = Database->create('citus_local');
$citus->query(q(CREATE EXTENSION metrics VERSION '0.1.0'));
$citus->query('ALTER EXTENSION metrics UPDATE');
is($_->query($version), $local->query($version), 'the update reaches a worker') for @workers;

$_->query(Manual::read_file('docs/sample.sql') . Manual::read_file('test/lib/simulated.sql'))
  for $citus, $local;
$_->query(<<'END') for $citus, $local;
CREATE TABLE large AS SELECT * FROM simulated WHERE g = 41 AND id % 2 = 0;
DELETE FROM simulated WHERE g NOT IN (1, 2, 3, 4, 9, 13, 20, 39);
DELETE FROM summaries WHERE g NOT IN (1, 2, 3, 4, 9, 13, 20, 39);
VACUUM FULL ANALYZE simulated;
END
$citus->query("SELECT create_distributed_table('$_', 'id')") for qw(simulated summaries large);

my @examples = grep { $_->{test} eq 'citus.t' } Manual::examples('docs/several-machines.md');
push @examples, (Manual::examples('README.md'))[0];
is(Manual::printed($citus, $_->{sql}), $_->{output}, 'an example of the manual runs') for @examples;

sub compare
{
	my ($name, $settings, $pattern, @aggregates) = @_;
	my $query = sub { $pattern =~ s/CALL/Distributed::comparable($_[0], $_[0]{call})/er =~ s/TABLE/$_[0]{table}/r };

	return Distributed::agree(
		\@aggregates,
		Distributed::outputs($citus, $settings, $query, @aggregates),
		Distributed::outputs($local, '',        $query, @aggregates), $name);
}

my @aggregates = Aggregates::all($local);
my @typed      = grep { $_->{is_typed} } @aggregates;

# Columns that the server casts to a declared type, and literals.
push @typed, map { { signature => $_, call => $_, table => 'simulated' } }
  'roc_auc(label::text::varchar, score::real, copies)', 'log_loss(label = 1, score::numeric(5, 3))',
  q{f1(class::varchar, guess::char(9), 'macro')}, q{accuracy(pred, 't')}, 'ndcg_at_k(copies, score, 3)',
  q{f1(label::text, pred::int::text, 'binary')}, 'weighted_kappa(copies, label)', 'mae(copies, score::real)',
  'ndcg(copies::numeric, score)', 'multiclass_log_loss(label, ARRAY[1 - fraction, fraction])',
  'roc_auc(label = 1, score) FILTER (WHERE copies > 1)', 'roc_auc(score_summary(label = 1, score))';

my $grouped = 'SELECT g, CALL FROM TABLE GROUP BY g ORDER BY g';
compare('by another column', '', $grouped,                                @typed);
compare('without groups',    '', 'SELECT CALL FROM TABLE WHERE g = 20',   @typed);
compare('without rows',      '', 'SELECT 0, CALL FROM TABLE WHERE g < 0', @typed);
compare('in large groups', '', 'SELECT g, CALL FROM large GROUP BY g ORDER BY g',
	grep { $_->{call} =~ /^(roc_auc|score_s|feature_summary|compare_scores|multiclass_roc_auc|mae)/ && $_->{table} eq 'simulated' } @typed);
compare('by the distribution column', '', 'SELECT id, CALL FROM TABLE WHERE g = 9 GROUP BY id ORDER BY id', @aggregates);
compare('fetching the rows', $ships ? "SET $setting = off;" : '', $grouped, @aggregates);

my $report = 'SELECT id, count(*), mae(copies, score), f1(label, score > 0.5) FROM large GROUP BY id ORDER BY id';
like($citus->query("EXPLAIN $report"), qr/Task.*Metrics Batch Scan/s, 'a worker uses the batch scan');
is($citus->query($report), $local->query("SET metrics.enable_batch_scan = off; $report"), 'for the same rows');

SKIP:
{
	skip 'this Citus fetches the rows', 2 if !$ships;

	# Each of four shards returns one row, where it holds many.
	my $plans = Distributed::outputs($citus, '',
		sub { "EXPLAIN (ANALYZE, VERBOSE, TIMING OFF) SELECT $_[0]{call} FROM $_[0]{table} WHERE g = 20" }, @typed);
	my @fetching = grep { $plans->[$_] !~ /Custom Scan \(Citus Adaptive\).*actual rows=4\b(?s:.*)Query: SELECT \S*worker_\w*partial_agg/ } 0 .. $#typed;
	is(join("\n", map { $typed[$_]{signature} } @fetching), '', 'the workers return states, not rows');

	$citus->fails('SELECT roc_auc(label::numeric, score) FROM simulated',
		'XX000', 'could not confirm type correctness', 'a label of another type needs a cast');
}

done_testing();
