# What the tests of the manual's report job share.
package ReportJob;

use strict;
use warnings;

use Carp       qw(croak);
use IO::Handle ();

# Runs SQL in a transaction that stays open. Returns the function that commits it.
sub begin
{
	my ($database, $name, $sql) = @_;

	open my $psql, '|-', qw(psql -Xq -o /dev/null -v ON_ERROR_STOP=1 -d), $database->conninfo
	  or croak "psql: $!";
	$psql->autoflush;
	print {$psql} "BEGIN; $sql; SET application_name = $name;\n";
	$database->await("SELECT count(*) = 1 FROM pg_stat_activity WHERE application_name = '$name'");
	return sub { print {$psql} "COMMIT;\n"; close $psql or croak "$name failed" };
}

# The days of March whose stored summaries are not those of their rows.
sub stale_days
{
	my ($database) = @_;

	return $database->query(<<~'END');
		WITH stored AS (SELECT day, segment, scores, classes, outputs FROM daily),
		fresh AS (
			SELECT day, segment, score_summary(label, score) FILTER (WHERE score <> 'NaN' AND label::int <= 1),
				confusion_matrix(label, score >= 0.5) FILTER (WHERE score <> 'NaN' AND label::int <= 1),
				feature_summary(score)
			FROM predictions WHERE day IS NOT NULL GROUP BY day, segment)
		SELECT string_agg(DISTINCT to_char(day, 'DD'), ' ')
		FROM ((TABLE stored EXCEPT ALL TABLE fresh) UNION ALL (TABLE fresh EXCEPT ALL TABLE stored)) differing
		END
}

1;
