# The reference pages name every public function and aggregate.
use strict;
use warnings;

use Database;
use Manual;
use Test::More;

my $reference = join '', map { Manual::read_file($_) } glob 'docs/reference*.md';
my @names     = split /\n/, Database->create('reference')->query(<<'END');
SELECT DISTINCT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace AND proname NOT LIKE 'metrics\_%'
END

cmp_ok(scalar @names, '>', 90, 'the extension has its functions');
is(join(' ', grep { $reference !~ /`$_\b/ } @names), '', 'none is missing from the reference');

done_testing();
