# scripts/require names what is missing, and installs it where apt can, but never touches an installed
# server. Every program that matters is a mock.
use strict;
use warnings;

use Carp       qw(croak);
use File::Temp ();
use Test::More;

sub which
{
	my ($name) = @_;
	return (grep { -x } map { "$_/$name" } split /:/, $ENV{PATH})[0];
}

my $bash = which('bash');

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
	symlink which($_), "$folder/$_" for qw(chmod mkdir mktemp mv rm sort);
	local %ENV = (PATH => "$folder", HOME => "$folder");
	local $ENV{PG_CONFIG} = $programs{other_pg_config} ? "$folder/other_pg_config" : 'pg_config';
	my $messages = '';
	$messages .= qx($bash scripts/require 2>&1) . 'exit ' . ($? >> 8) for 1 .. ($programs{twice} ? 2 : 1);
	return $messages =~ s/\Q$folder\E/~/gr;
}

my %server = (pg_config => 'echo $HOME', initdb => ':', 'postgres.h' => ':');
my %tools  = (cc => ':', perl => ':');
my %apt    = (
	'apt-cache' => ':',
	sed         => 'echo 15',
	sudo        => '"$@"',
	env         => 'shift 2; "$@"',
	'apt-get'   => '[[ $1 == update || $2 == --simulate ]] || echo "apt-get: ${*:5}"');

is(require_with(%server, %tools), "pg_config\nexit 0", 'a complete machine keeps its pg_config');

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
		'apt-get' => '[[ $* != install\ -y*libicu-dev ]] || : >$HOME/installed'),
	"Missing: ICU's headers\nInstalling libicu-dev\npg_config\nexit 0",
	'only what is missing is installed');

like(
	require_with(%tools, %apt, other_pg_config => 'echo /nowhere'),
	qr/headers\nPG_CONFIG=\S+ does not belong to a full PostgreSQL installation.\nexit 1/,
	'nothing is installed for a PG_CONFIG that apt does not manage');

# A server of version 16 without its headers. Unpacking gives a folder that has them.
my %running = (
	%tools, %apt,
	pg_config    => 'echo $HOME',
	initdb       => ':',
	'dpkg-query' => 'printf "%s\n" "installed postgresql-16" "installed postgresql-17-cron" "config-files postgresql-18"',
	'apt-get'    => '[[ $1 == update ]] || echo "apt-get $1: ${*:5}"; [[ $1 != download ]] || : >a.deb',
	'dpkg-deb'   => <<'END');
mkdir -p root/usr/lib/postgresql/16/bin && cd root/usr/lib/postgresql/16/bin
printf '#!%s\necho "${0%%/*}"\n' "$BASH" >pg_config
: >initdb && : >postgres.h && chmod +x pg_config initdb
END
is(require_with(%running, twice => ':') . "\n", <<'END', 'beside a server, packages are unpacked, and only once');
Missing: PostgreSQL's server headers
Unpacking PostgreSQL 16 into ~/.cache/pg-metrics/debian-16, to leave the installed server alone
apt-get download: postgresql-16 postgresql-client-16 postgresql-server-dev-16
~/.cache/pg-metrics/debian-16/usr/lib/postgresql/16/bin/pg_config
exit 0~/.cache/pg-metrics/debian-16/usr/lib/postgresql/16/bin/pg_config
exit 0
END

is( require_with(
		%server, %tools, %apt,
		cc        => 'read -r line; [[ $line != *unicode* ]]',
		'apt-get' => qq{[[ \$1 == update ]] || { echo "$_"; [[ \$2 == --simulate ]] || echo installed >&2; }}),
	"Missing: ICU's headers\nInstalling libicu-dev would change postgresql-15, and might restart your server."
	  . " Install them when that suits you.\nexit 1",
	"nothing is installed if apt plans: $_")
  for 'Inst postgresql-15 [15.3-0] (15.9-0 Debian)', 'Remv postgresql-15 [15.3-0]';

done_testing();
