# Follows the hints of the metrics over arrays, on rows with NULLs, to the value of clean rows.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('multiclass_hints');

# The call fails on the rows. Then what the pattern finds in the hint takes the place of "replaced".
sub follow
{
	my ($call, $rows, $pattern, $replaced, $expected) = @_;
	my (undef, $messages) = $db->run("SELECT $call FROM $rows");
	my ($advice) = $messages =~ /^HINT: .*?($pattern)/m;

	return fail("$call has no such hint in: $messages") if !defined $advice;
	my $mended = $call =~ s/\Q$replaced\E/$advice/r;
	$mended =~ s/\bpreds\b/$advice =~ s{labels}{preds}gr/e if $replaced eq 'labels';
	return is($db->query("SELECT abs($mended - ($expected)) < 1e-12 FROM $rows"), 't', $mended);
}

my $case = qr/CASE .*? END/;

# The rows that count have the probabilities 0.75 and 0, which is clipped at 2^-52.
follow(
	'log_loss(true, class_probability(label, probabilities, classes))',
	q{(VALUES ('a', '{0.75,0.25}'::float8[], '{a,b}'::text[]), ('c', '{0.5,0.5}', '{a,b}'), (NULL, '{1,0}', '{a,b}'),
		('c', NULL, '{a,b}'), ('a', '{1,0}', NULL), ('a', '{NULL,0}', '{a,b}')) t(label, probabilities, classes)},
	$case, 'class_probability(label, probabilities, classes)', '(52 * ln(2) - ln(0.75)) / 2');

# One row counts, whose label has the probability 0.75.
for (
	[ q{(1, '{0.25,0.75}'), (0, '{NaN,NaN}')},            qr/array_replace\(.*\)/ ],
	[ q{(1, '{0.25,0.75}'), (0, '{}')},                   qr/nullif\(.*\)/ ],
	[ q{(1, '{{0.25,0.75}}')},                            $case ],
	[ q{(1, '{0.1,0.3}'), (0, '{0,0}')},                  $case ],
	[ q{(1, ARRAY[ln(0.25), ln(0.75)])},                  $case ],
	[ q{(2, '{0.25,0.75}')}, qr/label - 1/, 'label' ],
	[ q{('NaN'::float8, '{1,0}'), (1, '{0.25,0.75}')}, qr/nullif\(.*\)/, 'label' ])
{
	my ($rows, $pattern, $replaced) = @$_;

	follow(
		'multiclass_log_loss(label, probabilities)',
		"(VALUES (1, NULL::float8[]), (NULL, '{0.5,0.5}'), (1, '{NULL,1}'), $rows) t(label, probabilities)",
		$pattern, $replaced // 'probabilities', '-ln(0.75)');
}
follow(
	'multiclass_log_loss(label, probabilities)',
	q{(VALUES (1, '{1,1}'::int[]), (1, NULL)) t(label, probabilities)},
	$case, 'probabilities', '-ln(0.5)');
follow(
	'multiclass_log_loss(label, probabilities)',
	q{(VALUES ('{f,t}'::boolean[], '{0.25,0.75}'::float8[]), (NULL, '{1,0}')) t(label, probabilities)},
	qr/predicted_class\(.*?\)/, 'label', '-ln(0.75)');
follow(
	'avg(predicted_class(probabilities))',
	q{(VALUES ('{0,1}'::real[]), ('{1,NaN}'), (NULL)) t(probabilities)},
	qr/array_replace\(.*\)/, 'probabilities', 1);
follow(
	'multiclass_log_loss(label, probabilities, classes)',
	q{(VALUES ('a', '{0.75,0.25}'::float8[], '{a,b}'::text[]), ('c', '{0.25,0.75}', '{a,c}'), (NULL, '{1,0}', '{a,b}'))
		t(label, probabilities, classes)},
	qr/log_loss\(.*\)/, 'multiclass_log_loss(label, probabilities, classes)', '-ln(0.75)');

# Of the two rows that count, one is wholly right. A NULL that became an empty array would add a third.
for (
	(map { [ $_, q{('{0,1}', '{0,1}'), ('{0,1}', '{1,0}')}, qr/labels::\S*boolean\[\]/ ] }
		qw(smallint[] int[] bigint[] float8[] numeric[] text)),
	[ 'text',     q{('{0.0,1.0}', '{0.0,1.0}'), ('{0.0,1.0}', '{1.0,0.0}')}, qr/labels::\S*boolean\[\]/ ],
	[ 'text',     q{('{0.00,1.00}', '{0.00,1.00}'), ('{0.00,1.00}', '{1.00,0.00}')}, qr/labels::\S*boolean\[\]/ ],
	[ 'text',     q{('{0,1}', '{0,1}'), ('{0,1}', '{1,0}'), ('{0,1}', '{0,NaN}')}, $case ],
	[ 'text',     q{('{0,1}', '{1e-05,0.9}'), ('{0,1}', '{0.6,0.9}')},       $case ],
	[ 'text',     q{('{f,t}', '{f,t}'), ('{f,t}', '{t,f}')},                 qr/labels::\S*boolean\[\]/ ],
	[ 'int[]',    q{('{0,1}', '{1,0}'), ('{0}', '{1}')},                     qr/labels::text\[\]/ ],
	[ 'float8[]', q{('{2,NaN}', '{2}'), ('{3}', '{NaN,2}')},                 qr/array_replace\(labels.*\)/ ],
	[ 'float8[]', q{('{0.1,1}', '{0.2,0.9}'), ('{0,1}', '{0.6,0.9}'), ('{0,1}', '{0,NaN}')}, $case ],
	[ 'text[]',   q{('{{a},{b}}', '{a,b}'), ('{a}', '{{b}}')},               $case ],
	[ 'text',     q{('["a"]', '["a"]'), ('["a"]', '[]')},                    $case ],
	[ 'text',     q{('a,b', 'b,a'), ('a', '')},                              qr/string_to_array\(.*?\)/ ])
{
	my ($type, $rows, $pattern) = @$_;

	follow(
		'subset_accuracy(labels, preds)',
		"(VALUES (NULL::$type, NULL::$type), $rows) t(labels, preds)",
		$pattern, 'labels', 0.5);
}

done_testing();
