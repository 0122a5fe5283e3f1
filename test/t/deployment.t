# The extension works however an operator installs and runs it, and leaves nothing when it goes.
use strict;
use warnings;

use Database;
use Manual;
use Test::More;

my $sample = Manual::read_file('docs/sample.sql');

# A query over both types, with each name qualified by this prefix.
sub report
{
	my ($prefix) = @_;
	return <<~'END' =~ s/@/$prefix/gr;
		SELECT segment, @roc_auc(label, score), @f1(label, score >= 0.5),
			(@roc_auc_ci(label, score)).lower, @recall(id % 3, id % 4, 'macro'),
			@mcc(@confusion_at(@score_sketch(label, score)::text::@score_summary, 0.5))
		FROM predictions GROUP BY segment ORDER BY segment;
		SELECT * FROM @roc_curve((SELECT @score_summary(label, score) FROM predictions), 5);
		SELECT @confusion_counts(@rollup(cm))
		FROM (SELECT @confusion_matrix(label, score >= 0.5) FROM predictions GROUP BY day) days(cm);
		SELECT max(f1) FROM (
			SELECT @f1(label, score >= 0.5) OVER (ORDER BY id ROWS 999 PRECEDING) FROM predictions
			ORDER BY id OFFSET 1000) frames;
		END
}

my $usual = Database->create('deployment_usual');
$usual->query($sample);
my $expected = $usual->query(report(''));

is($usual->query("BEGIN READ ONLY; SET metrics.work_mem = '64kB';" . report('')),
	$expected, 'a read-only transaction gets the same results, with little memory too');

SKIP:
{
	my $jit = 'SET jit = on;' . join '',
	  map { "SET jit_${_}above_cost = 0;" } '', 'inline_', 'optimize_';

	skip 'the server has no JIT', 2 if $usual->query("$jit SELECT pg_jit_available()") ne 't';
	like($usual->query("$jit EXPLAIN ANALYZE " . report('')), qr/^JIT:/m, 'JIT is forced on');
	is($usual->query($jit . report('')), $expected, 'and gives the same results');
}

my $owned = Database->create('deployment_owned', bare => 1);
$owned->query(<<~'END');
	CREATE ROLE deployment_owner;
	CREATE ROLE deployment_guest;
	ALTER DATABASE deployment_owned OWNER TO deployment_owner;
	GRANT CREATE ON SCHEMA public TO deployment_owner;
	END
my $as_owner = 'SET SESSION AUTHORIZATION deployment_owner;';
$owned->query(qq($as_owner $sample CREATE SCHEMA aside; CREATE SCHEMA "Moved Here"));

my $catalog_sizes = join ' UNION ALL ', map { "SELECT '$_', count(*) FROM pg_$_" }
  qw(aggregate attribute cast class depend description extension init_privs
  namespace operator proc type);
my $before = $owned->query($catalog_sizes);

$owned->fails('SET SESSION AUTHORIZATION deployment_guest; CREATE EXTENSION metrics',
	'42501', 'permission denied', 'a role with no rights in the database cannot install it');

$owned->query("$as_owner CREATE EXTENSION metrics SCHEMA aside");
is($owned->query($as_owner . report('aside.')),
	$expected, "the database's owner installs and uses it in a schema off the search_path");
$owned->fails($as_owner . report(''), '42', 'does not exist', 'where bare names do not find it');

# The objects of a trusted extension belong to the superuser, who alone can move them.
my $view = 'SELECT aside.roc_auc(label, score) FROM predictions';
my $auc  = $owned->query("CREATE VIEW auc AS $view; TABLE auc");
$owned->query('ALTER EXTENSION metrics SET SCHEMA "Moved Here"');
is($owned->query($as_owner . report('"Moved Here".')), $expected, 'it works after SET SCHEMA');
is($owned->query('TABLE auc'), $auc, 'and so does a view made before');

$owned->fails("$as_owner DROP EXTENSION metrics",
	'2BP01', 'view auc depends', 'a view holds it in place');
$owned->query("DROP VIEW auc; $as_owner DROP EXTENSION metrics");
is($owned->query($catalog_sizes), $before, 'DROP EXTENSION leaves nothing');

done_testing();
