# Reads the examples of the README and docs/.
#
# An example is a ```sql block. If a ```text block follows it directly, that is what psql prints.
package Manual;

use strict;
use warnings;

use Carp qw(croak);

sub read_file
{
	my ($path) = @_;

	open my $file, '<', $path or croak "$path: $!";
	local $/ = undef;
	my $content = <$file>;
	close $file;
	return $content;
}

# A page's examples, each with its sql and output. An example that needs more than a plain database
# follows a comment such as <!-- cron.t -->, which names the test that runs it.
sub examples
{
	my ($page) = @_;
	my $text = read_file($page);
	my @examples;

	while ($text =~ /^(?:<!-- (\S+\.t) -->\n)?```sql\n(.*?)^```\n(?:\n```text\n(.*?)\n```\n)?/msg)
	{
		push @examples, { test => $1 // 'docs.t', sql => $2, output => $3 // '' };
	}
	return @examples;
}

# What psql shows for an example, without trailing spaces, row counts and notices.
sub printed
{
	my ($database, $sql) = @_;
	my $printed = join "\n", grep { length }
	  $database->run("SET client_min_messages = warning;\n$sql", '-P', 'footer=off');

	return $printed =~ s/ +$//mgr;
}

1;
