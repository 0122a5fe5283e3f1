# Text is read as Unicode whatever the database's encoding. All of these have the C locale.
use strict;
use warnings;

use Database;
use Test::More;

my $no_break_space = "\xC2\xA0";
my @western        = (
	[ "rouge('ÉTÉ À Orléans', 'été à ORLÉANS')",                       1 ],
	[ "rouge('déjà vu', 'd j', 'rouge1', 'precision', false, 'ascii')", 1 ],
	[ "squad_exact_match(ARRAY['x', 'The CAFÉ'], 'café')",              1 ],
	[ "exact_match('a b', 'a${no_break_space}b')",                      1 ],
	[ "sentence_cer('café', 'cafe')",                                   0.25 ],
	[ "sentence_chrf('é', 'è')",                                        0 ],
	[ "(bleu_report('x', 'é«x£»', 'intl')).hypothesis_length",          5 ]);
my %cases = (
	UTF8      => \@western,
	LATIN1    => \@western,
	SQL_ASCII => \@western,
	KOI8R     => [ [ "rouge('ТИХАЯ ночь', 'тихая НОЧЬ')",     1 ] ],
	EUC_JP    => [ [ "rouge('日本', '日本語版', 'rouge1', 'precision')", 0.5 ] ]);

my %databases = map { $_ => Database->create(lc "language_$_", encoding => $_) } keys %cases;
for my $encoding (sort keys %cases)
{
	is($databases{$encoding}->query("SELECT $_->[0]"), $_->[1], "$encoding: $_->[0]")
	  for @{ $cases{$encoding} };
}

$databases{SQL_ASCII}->fails(q{SELECT rouge(E'caf\xE9', 'x')},
	'22021', 'invalid byte sequence', 'SQL_ASCII text that is not UTF-8 is refused');

done_testing();
