# The scripts of test/stored, which create and show every kind of stored value. Those at its top are
# for version 0.1.0, and a later version's are in its folder, as NAME.create.sql and NAME.show.sql.
package Stored;

use strict;
use warnings;

use Manual;

# Joins the scripts for an action, "create" or "show", of one version or else of all.
sub script
{
	my ($action, $version) = @_;
	my @files = glob 'test/stored/' . ($version // '*') . "/*.$action.sql";

	unshift @files, "test/stored/$action.sql" if ($version // '0.1.0') eq '0.1.0';
	return join '', map { Manual::read_file($_) } @files;
}

1;
