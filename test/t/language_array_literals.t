# A list of references that arrives as one text raises a warning, once for each call in a query.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('language_array_literals');

sub warnings_of
{
	my ($sql) = @_;
	my (undef, $messages) = $db->run($sql);

	return $messages if $messages =~ /ERROR/;
	return scalar(() = $messages =~ /^WARNING: .*reference looks like an array/mg);
}

my @lists = (
	'{a,b}', '{"open it","shut it"}', '{a,"b c",NULL}', '{"",""}', '{open it, shut it}',
	qq{ {\n"a" ,\t"b" } }, '{"say \"a\", b","c\\\\"}', '{a\,b,c}', '{été,中文}', '{{a,b},{c,d}}',
	'{"{\"a\": 1}","{\"b\": 2}"}');
my @texts = (
	'', '{', '{}', '{a}', '{"a,b"}', '{a\,b}', '{{a}}', 'a,b', '{a,b', '{a,b}}', '{a,b} and c',
	'{a},{b}', 'x {a,b}', '{a,,b}', '{a, }', '{a,{b}}', '{"a,b}', '{a,b\\', '{a,"b\\', '["a","b"]',
	'{"a":1,"b":2}', '{"a": "x", "b": [1, 2]}', '{"a": {"b": 1, "c": 2}}', '{"a" : 1, "b" : 2}');

for my $list (@lists)
{
	is(warnings_of("SELECT token_f1(\$\$$list\$\$, 'a'), \$\$$list\$\$::text[]"),
		1, 'a list: ' . $list =~ s/\s/ /gr);
}
is(warnings_of("SELECT token_f1(\$\$$_\$\$, 'a')"), 0, "not a list: $_") for @texts;

$db->query(<<'SQL');
CREATE TABLE answers AS
SELECT i, CASE WHEN i > 1 THEN format('{"w x y z","%s"}', i) END AS reference,
	CASE WHEN i > 2 THEN 'w x y z' END AS output
FROM generate_series(1, 20) i;
SQL

my @functions = qw(exact_match token_f1 squad_exact_match squad_f1 rouge sentence_bleu sentence_chrf
  sentence_wer sentence_cer);
my @aggregates = (
	(map { "$_(reference, output)" } qw(bleu bleu_report chrf wer cer)),
	q{bleu(reference, output, 'zh')}, 'chrf(reference, output, 2)');

is(warnings_of("SELECT $_(reference, output) FROM answers"), 1, "$_ warns once") for @functions;
is(warnings_of("SELECT $_ FROM answers GROUP BY i"), 1, "$_ warns once for all groups") for @aggregates;
is(warnings_of('SELECT chrf(reference, output) OVER (ORDER BY i ROWS 1 PRECEDING) FROM answers'),
	1, 'so does a window');
is(warnings_of('SELECT rouge(reference, output), token_f1(reference, output) FROM answers'),
	2, 'each call warns');
is(warnings_of('PREPARE q AS SELECT bleu(reference, output) FROM answers; EXECUTE q; EXECUTE q;'),
	2, 'and each query');
is(warnings_of('SELECT squad_f1(reference, NULL) FROM answers'), 1, 'also without a prediction');
is(warnings_of('SELECT rouge(ARRAY[reference], reference) FROM answers'),
	0, 'an element or a prediction may look like a list');

done_testing();
