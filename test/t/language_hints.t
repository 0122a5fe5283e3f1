# Each hint of the text metrics gives the right value when it is followed, on data with NULLs.
use strict;
use warnings;

use Database;
use Hints;
use Test::More;

my $db = Database->create('language_hints');

# Three rows: the given one, one whose model failed, and one that is skipped. So the mean is a half.
sub mean_of
{
	my ($call, $reference, $prediction) = @_;
	return "SELECT avg($call) FROM (VALUES ($reference, $prediction), ($reference, NULL), (NULL, 'a'))"
	  . ' t(reference, prediction)';
}

my $list  = q{'{"a b",NULL,c}'};
my $huge  = q{repeat('😀', 2100000)};
my @cases = (
	[ mean_of('squad_f1(%s, prediction)', $list, q{'c'}), 'reference', qr/write (\S+)\./, 0.5 ],
	[ mean_of('sentence_wer(%s, prediction)', $list, q{'a b'}), 'reference', qr/such as (\S+)\./, 0.5 ],
	[ mean_of('squad_f1(%s, prediction)', $huge, q{repeat('😀', 1000000)}), 'reference', qr/as in (.*)\./, 0.5 ],
	[ mean_of('squad_f1(reference, %s)', q{repeat('😀', 1000000)}, $huge), 'prediction', qr/as in (.*)\./, 0.5 ],
	[   mean_of('squad_f1(%s, prediction)', q{'a b'::text || array_fill(repeat('😀', 210000), '{10}')}, q{'b'}),
		'reference', qr/as in (.*)\./, 0.5
	],
	[   mean_of('squad_f1(%s, prediction)', q{array_fill('b'::text, '{10001}')}, q{'b'}),
		'reference', qr/as in (.*)\./, 0.5
	],
	[   mean_of(q{rouge(reference, prediction, %s)}, (q{repeat('a ', 32000)}) x 2),
		q{'rougeLsum'}, qr/use (.*)\./, 0.5
	],
	[   mean_of(q{rouge(%s, prediction, 'rougeLsum')}, (q{repeat(repeat('a ', 15999) || 'a. ', 2)}) x 2),
		'reference', qr/as in (.*), or/, 0.5
	],
	[ mean_of('sentence_chrf(reference, prediction, %s)', (q{'a b'}) x 2), '7', qr/or (\d) for/, 0.5 ]);

# Tokens of probability 1/2 and 1/8 take two bits on average. The other rows are skipped.
my $tokens = <<'SQL';
FROM (VALUES (0.5, ln(2), 1), (0.125, ln(8), 1), (NULL, NULL, 1)) t(p, loss, tokens),
	LATERAL (SELECT loss AS mean_loss, coalesce(-loss, 'NaN') AS log_prob) other_forms
SQL
my $perplexity = "SELECT round(perplexity(%s)::numeric, 9) $tokens";
push @cases,
  map { [ $perplexity, @$_, '4.000000000' ] } (
	[ 'p', qr/Pass (\S+) for/ ], [ 'loss', qr/or (\S+) for/ ], [ 'log_prob', qr/pass (.*)\./ ],
	[ '-loss, p', qr/as in perplexity\((.*)\)\./ ]);

for (@cases)
{
	my %case;
	@case{qw(query mistake advice expected)} = @$_;
	Hints::follow($db, %case);
}

# Three chapters of 400,000 characters: one right, one with a slip, and one lost.
Hints::follow(
	$db,
	query => "SELECT cer(%s) FROM repeat('a', 1200000) t",
	mistake => 't, t',
	advice => qr/each utterance or (\w+) in a row/,
	then => <<'SQL', expected => 400_001);
SELECT round(1200000 * cer(t, heard))
FROM repeat('a', 400000) t, unnest(ARRAY[t, t || 'b', NULL]) %s(heard)
SQL

Hints::follow(
	$db,
	query => q{SELECT pass_at_k(passed, %s) FROM (VALUES (true, 1), (NULL, 1), (NULL, 2)) t(passed, k)},
	mistake => 'k',
	advice => qr/add the column to (GROUP BY)/,
	then => q{SELECT pass_at_k(passed, k) FROM (VALUES (true, 1), (NULL, 1), (NULL, 2)) t(passed, k) %s k ORDER BY k},
	expected => '0.5');

done_testing();
