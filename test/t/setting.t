# metrics.work_mem before and after the library is loaded, and an application's settings beside it.
use strict;
use warnings;

use Database;
use Test::More;

my $db   = Database->create('setting');
my $load = 'SELECT roc_auc(true, 1) IS NULL;';

is_deeply([ $db->run("SET metrics.tenant = 'a'; $load SHOW metrics.tenant; SET metrics.region = 'b'; SHOW metrics.region") ],
	[ "t\na\nb", '' ], "an application's own settings stay, and can still be made, without a word");

is($db->query("SET metrics.work_mem = 2048; $load SHOW metrics.work_mem"), "t\n2MB", 'a value set early takes effect');

my ($output, $messages) = $db->run("SET metrics.work_mem = 'plenty'; $load SHOW metrics.work_mem");
like($messages, qr/\AWARNING:  22023: invalid value/, 'a bad value set early is a warning when the library loads');
is($output, "t\n256MB", 'and the default stays');

$db->fails("$load SET metrics.work_mem = 'plenty'", '22023', 'invalid value', 'later it is an error');
$db->fails('SHOW metrics.work_mem', '42704', 'unrecognized', 'the default cannot be shown early');

my $store = 'ALTER ROLE analyst SET metrics.work_mem = 2048;';
$db->query('CREATE ROLE analyst');
$db->fails("SET ROLE analyst; $store", '42501', 'permission denied', 'storing it early takes a superuser');
is($db->query("SET ROLE analyst; $load $store RESET ROLE; DROP ROLE analyst"), 't', 'and later does not');

done_testing();
