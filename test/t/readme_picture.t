# The picture in README.md is what its query draws.
use strict;
use warnings;

use Database;
use Manual;
use Test::More;

my $db = Database->create('readme_picture');
my ($example) = grep { $_->{test} eq 'readme_picture.t' } Manual::examples('README.md');

$db->query(Manual::read_file('docs/sample.sql'));
ok($db->query($example->{sql}) . "\n" eq Manual::read_file('docs/roc.svg'), 'docs/roc.svg is current');

done_testing();
