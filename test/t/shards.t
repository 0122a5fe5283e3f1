# Through postgres_fdw, shards return summaries whose rollup equals that of a single table.
use strict;
use warnings;

use Cluster;
use Database;
use Manual;
use Test::More;

plan skip_all => 'postgres_fdw is not installed'
  if !Database->existing('postgres')->offers('postgres_fdw');

my $sample = Manual::read_file('docs/sample.sql');
my $single = Database->create('shards_single');
$single->query($sample);

my %rows_kept = (early => q(day < '2026-03-15'), late => q(day >= '2026-03-15'));
my %shards    = map { $_ => Cluster->create($_) } keys %rows_kept;
Database->create('shard', host => $shards{$_}{host})
  ->query("$sample DELETE FROM predictions WHERE NOT $rows_kept{$_}")
  for keys %shards;

my $coordinator = Database->create('shards_coordinator');
my $variables   = join '', map { "\\set ${_}_host $shards{$_}{host}\n" } keys %shards;
my @examples    = grep { $_->{test} eq 'shards.t' } Manual::examples('docs/several-machines.md');
is(Manual::printed($coordinator, $variables . $_->{sql}), $_->{output}, 'an example runs')
  for @examples;

my ($setting, $report) = $examples[-1]{sql} =~ /\A(SET .*?;)(.*)/s;

# How many rows each shard sends for a query, and whether it runs the aggregate.
sub traffic
{
	my ($query, $aggregate) = @_;
	my $plan = $coordinator->query("$setting EXPLAIN (ANALYZE, VERBOSE, TIMING OFF) $query");
	my @shards;

	while ($plan =~ /Foreign Scan.*?actual rows=(\d+).*?Remote SQL: ([^\n]*)/sg)
	{
		my ($rows, $remote) = ($1, $2);
		push @shards, $rows . ($remote =~ /\b$aggregate\(.*GROUP BY/ ? ' summaries' : ' rows');
	}
	return join ', ', @shards;
}

is(traffic($report, 'score_summary'), '42 summaries, 42 summaries', 'the report fetches no rows');
is(traffic('SELECT roc_auc(label, score) FROM predictions', 'roc_auc'),
	'14000 rows, 14000 rows', 'a query that does not group by the partition key does');

# The manual's conditions. Breaking one fetches the rows, and gives the same answer.
my $daily = 'SELECT day, score_summary(%s, score) FROM %s WHERE %s GROUP BY day ORDER BY day';
my $types = q(CREATE TYPE verdict AS ENUM ('no', 'yes'); CREATE DOMAIN flag AS boolean;);
$coordinator->query($types);
Database->existing('shard', host => $_->{host})->query(<<"END") for values %shards;
$types
CREATE VIEW typed AS SELECT day, score, label::flag AS flag,
	(CASE WHEN label THEN 'yes' ELSE 'no' END)::verdict AS verdict FROM predictions;
END
for my $declared ([qw(own_types flag verdict)], [qw(plain_types boolean text)])
{
	$coordinator->query(sprintf <<~'END', @$declared);
		CREATE TABLE %1$s (day date, score float8, flag %2$s, verdict %3$s) PARTITION BY RANGE (day);
		CREATE FOREIGN TABLE %1$s_early PARTITION OF %1$s
			FOR VALUES FROM (MINVALUE) TO ('2026-03-15') SERVER early OPTIONS (table_name 'typed');
		CREATE FOREIGN TABLE %1$s_late PARTITION OF %1$s
			FOR VALUES FROM ('2026-03-15') TO (MAXVALUE) SERVER late OPTIONS (table_name 'typed');
		ANALYZE %1$s;
		END
}
my $days = $single->query(sprintf $daily, 'label', 'predictions', 'true');
for my $case (
	[ '14000 rows',   'label', 'predictions', 'day > current_date - 70000' ],
	[ '14 summaries', 'label', 'predictions', 'day > (SELECT current_date - 70000)' ],
	(map { ([ '14000 rows', $_, 'own_types', 'true' ], [ '14 summaries', $_, 'plain_types', 'true' ]) } qw(flag verdict)))
{
	my ($sent, @parts) = @$case;
	my $query = sprintf $daily, @parts;

	is(traffic($query, 'score_summary'), "$sent, $sent", "$sent travel for: @parts");
	ok($coordinator->query("$setting $query") eq $days, 'with the result of a single table');
}

for my $call ('score_summary(label, score)', 'score_sketch(label, score)',
	'score_summary(label, score, 0.25 + label::int)', 'confusion_matrix(label, score >= 0.5)')
{
	my ($aggregate) = $call =~ /(\w+)/;

	for my $case ([ 'day', 14 ], [ 'segment', 42 ], [ 'true::boolean', 14 ])
	{
		my ($group, $summaries) = @$case;
		my $gathered = "SELECT g, rollup(s)
			FROM (SELECT $group AS g, $call AS s FROM predictions GROUP BY day, 1) parts
			GROUP BY g ORDER BY g";

		is(traffic($gathered, $aggregate),
			"$summaries summaries, $summaries summaries", "$call by $group runs on the shards");
		is( $coordinator->query("$setting $gathered"),
			$single->query("SELECT $group, $call FROM predictions GROUP BY 1 ORDER BY 1"),
			"$call by $group equals that of a single table");
	}
}

$shards{late}->manage('stop');
$coordinator->fails("$setting $report", '08001', 'could not connect to server "late"',
	'a stopped shard gives an error');
is(($coordinator->run("$setting $report"))[0], '', 'and no partial answer');

$shards{late}->manage('start');
is(Manual::printed($coordinator, "$setting $report"),
	$examples[-1]{output}, 'the shard comes back');

done_testing();
