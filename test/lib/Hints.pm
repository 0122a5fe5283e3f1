# Tests that a hint can be followed, by pasting the words of the hint itself into the query.
package Hints;

use strict;
use warnings;

use Test::More ();

# The fields of a case:
#
#   query       has %s where "mistake" stands, and then where the advice does
#   mistake     an expression that brings the hint
#   advice      a pattern that captures its replacement from the hint
#   then        the query that the hint describes, if it is not the same one
#   expected    what that prints, with no message
sub follow
{
	my ($database, %case) = @_;
	my (undef, $messages) = $database->run(sprintf $case{query}, $case{mistake});
	my ($advice) = $messages =~ /^HINT: .*?$case{advice}/m;

	return Test::More::fail("$case{mistake} has no hint like $case{advice}: $messages") if !defined $advice;
	return Test::More::is(join('', $database->run(sprintf $case{then} // $case{query}, $advice)),
		$case{expected}, "$case{mistake}, then $advice");
}

1;
