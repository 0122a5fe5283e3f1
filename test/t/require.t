# scripts/require names what is missing, and installs it where apt can. Every program is a mock.
use strict;
use warnings;

use Carp       qw(croak);
use File::Temp ();
use Test::More;

my ($bash) = grep { -x } map { "$_/bash" } split /:/, $ENV{PATH};

# Runs the script with only these programs, each a line of shell. Returns its messages and status.
sub require_with
{
	my (%programs) = @_;
	my $folder = File::Temp->newdir;

	for my $name (keys %programs)
	{
		open my $program, '>', "$folder/$name" or croak "$name: $!";
		print {$program} "#!$bash\n$programs{$name}\n";
		close $program;
		chmod 0755, "$folder/$name";
	}
	local %ENV = (PATH => "$folder", HOME => "$folder");
	local $ENV{PG_CONFIG} = $programs{other_pg_config} ? "$folder/other_pg_config" : 'pg_config';
	my $messages = qx($bash scripts/require 2>&1);
	return $messages . 'exit ' . ($? >> 8);
}

my %server = (pg_config => 'echo $HOME', initdb => ':', 'postgres.h' => ':');
my %tools  = (cc => ':', perl => ':');
my %apt    = (
	'apt-cache' => ':',
	sed         => 'echo 15',
	sudo        => '"$@"',
	env         => 'shift; "$@"',
	'apt-get'   => '[[ $1 == update ]] || echo "apt-get: ${*:5}"');

is(require_with(%server, %tools), 'exit 0', 'a complete machine hears nothing');

is(require_with(), <<~'END' . 'exit 1', 'without apt, what is missing is named');
	Missing: a C compiler
	Missing: ICU's headers
	Missing: Perl with Test::More
	Missing: the PostgreSQL server
	Missing: PostgreSQL's server headers
	Install these, or set PG_CONFIG to the pg_config of a full installation.
	END

like(
	require_with(%tools, %apt),
	qr/^apt-get: postgresql-15 postgresql-server-dev-15\nMissing: the PostgreSQL server.*exit 1/ms,
	"apt is asked for the distribution's server, and an install that does not help is an error");

is( require_with(
		%server, %tools, %apt,
		cc        => 'read -r line; [[ $line != *unicode* || -e $HOME/installed ]]',
		'apt-get' => '[[ $* != install*libicu-dev ]] || : >$HOME/installed'),
	"Missing: ICU's headers\nInstalling libicu-dev\nexit 0",
	'only what is missing is installed');

like(
	require_with(%tools, %apt, other_pg_config => 'echo /nowhere'),
	qr/headers\nPG_CONFIG=\S+ does not belong to a full PostgreSQL installation.\nexit 1/,
	'nothing is installed for a PG_CONFIG that apt does not manage');

done_testing();
