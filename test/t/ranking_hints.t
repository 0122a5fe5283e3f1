# Each hint of the rankings gives the right value when it is followed, on data with NULLs.
use strict;
use warnings;

use Database;
use Hints;
use Test::More;

my $db = Database->create('ranking_hints');

sub ranks
{
	my ($type, $ranks) = @_;
	return "SELECT mrr(%s) FROM unnest('{$ranks}'::${type}[]) rank";
}

# An unjudged candidate is first, then one that is not relevant. One relevant document is third, and
# the other was not retrieved.
sub candidates
{
	my ($type, $wrong, $right) = @_;
	return "SELECT recall_at_k(%s, score, 3) + recall_at_k(%1\$s, score, 2) FROM"
	  . " unnest('{NULL,$wrong,$right,$right}'::${type}[], '{3,2,1}'::int[]) t(relevance, score)";
}

sub answers
{
	my ($type, $proposals) = @_;
	return "SELECT mrr(%s) FROM (VALUES ('2'::$type, '$proposals'::${type}[], '{1,NULL}'::${type}[]),"
	  . " ('2', NULL, NULL)) t(answer, proposals, known)";
}

# Half of the first user's items were found, and none of the second's. The third is skipped.
sub lists
{
	my ($relevant, $ranked) = @_;
	return "SELECT avg(list_recall(%s)) FROM (VALUES ($relevant, $ranked), ($relevant, NULL), (NULL, $ranked))"
	  . ' t(relevant, ranked)';
}

$db->query(q{CREATE TYPE verdict AS ENUM ('off', 'exact')});

my $nullif = qr/pass (nullif.*)\./;
my @cases  = (
	[ ranks('int', '0,1,NULL,NULL'), 'rank', qr/pass (rank \+ 1)/, 0.375 ],
	(map { [ ranks($_->[0], "$_->[1],1,2,NULL"), 'rank', $nullif, 0.375 ] }
		  [ int => 0 ], [ bigint => -1 ], [ real => 0.1 ], [ float8 => 'Infinity' ], [ numeric => 'NaN' ]),
	(map { [ candidates(@$_, 1), 'relevance', $nullif, 0.5 ] }
		  [ float8 => 'NaN' ], [ real => '-Infinity' ], [ numeric => '1e300' ]),
	(map { [ candidates($_, 'off', 'exact'), 'relevance', qr/compare it, as in (.*)\./, 0.5 ] } qw(text verdict)),
	[ candidates('jsonb', 0, 2), 'relevance', qr/Cast it, as in (\S+),/, 0.5 ],
	[   q{SELECT recall_at_k(true, %s, 9) FROM unnest('{1,2,NaN,NULL}'::float8[]) score},
		'score', $nullif, 0.5
	],
	[ answers('int', '{{NULL},{2}}') =~ s/%s/answer_rank(answer, %s)/r, 'proposals', qr/as in (.*)\./, 0.25 ],
	[ answers('json', '{NULL,2}'),   'answer_rank(answer, proposals)',        qr/text: (.*)\./, 0.25 ],
	[ answers('json', '{NULL,1,2}'), 'answer_rank(answer, proposals, known)', qr/text: (.*)\./, 0.25 ],
	[ lists('ARRAY[1, 2]', 'ARRAY[[NULL::int], [2]]') =~ s/%s/relevant, %s/r, 'ranked', qr/as in (.*)\./, 0.25 ],
	[   lists(q{'{1,2,NULL}'::json[]}, q{'{NULL,2}'::json[]}),
		'relevant, ranked', qr/pass (.*)\./, 0.25
	],
	[   lists(q{array_fill(B'0', '{1000}') || B'1'::bit}, q{ARRAY[NULL, B'1']}),
		'relevant, ranked', qr/pass (.*)\./, 0.25
	]);

for (@cases)
{
	my %case;
	@case{qw(query mistake advice expected)} = @$_;
	Hints::follow($db, %case);
}

# The answer is itself known. It follows a NULL, a known answer that is left out, and a wrong one.
Hints::follow(
	$db,
	query    => q{SELECT answer_rank(1, '{1}', %s)},
	mistake  => q{array_fill(1, '{3000001}')},
	advice   => qr/other than the answer with NOT EXISTS, and use (.*)\./,
	expected => 3,
	then     => <<'SQL');
SELECT %s FROM (VALUES (7, NULL, 4), (7, 5, 3), (7, 6, 2), (7, 7, 1)) t(answer, candidate, score)
WHERE NOT EXISTS (SELECT FROM unnest('{5,7,NULL}'::int[]) known WHERE known = candidate AND known <> answer)
SQL

Hints::follow(
	$db,
	query    => q{SELECT list_recall('{1}', %s)},
	mistake  => q{array_fill(1, '{3000001}')},
	advice   => qr/FULL JOIN .* such as (.*)\./,
	expected => 0.5,
	then     => <<'SQL');
SELECT %s FROM (VALUES (NULL, 2), (7, 1)) ranked(item, score)
	FULL JOIN (VALUES (7, true), (8, true)) relevant(item, relevance) USING (item), (SELECT 2 AS k) cutoff
SQL

done_testing();
