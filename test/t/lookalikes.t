# The hint of the look-alike warning cures what it warns of, and in no encoding is the warning an error.
use strict;
use warnings;

use Database;
use Test::More;

my $no_break_space = "\xC2\xA0";
my $acute          = "\xCC\x81";

# The arguments that a warning's hint asks for, or nothing if it has no such hint.
sub hinted_arguments
{
	my ($warning) = @_;
	my ($label) = $warning =~ /\AWARNING: (?s:.*)\nHINT: .*? pass (.*?)(?:, and the same for pred| and pred::\S*)\.$/m
	  or return;

	return "$label, " . $label =~ s/label/pred/gr;
}

# Each pair is one class in two spellings. A last row has no prediction, and must stay skipped.
sub is_cured
{
	my ($db, $name, @pairs) = @_;
	my $rows = 'FROM (VALUES ' . join('', map { "(E'$_->[0]', E'$_->[1]'), " } @pairs) . "('y', NULL)) t (label, pred)";

	my ($before, $warning) = $db->run("SELECT accuracy(label, pred) $rows");
	my $cured = hinted_arguments($warning) or return fail("$name: $warning");

	return is_deeply([ $before, $db->run("SELECT accuracy($cured) $rows") ], [ 0, 1, '' ], $name);
}

my %pairs = (
	'case'                  => [ 'cat',        'Cat' ],
	'case beyond ASCII'     => [ 'Éclair',     'éclair' ],
	'letters that expand'   => [ 'STRASSE',    'straße' ],
	'a final sigma'         => [ 'οδοσ',       'οδος' ],
	'spaces'                => [ 'dog',        ' dog\r\n' ],
	'rare spaces'           => [ 'eel\f',      "\\x0Beel$no_break_space\\u3000" ],
	'a fraction of zeros'   => [ '10.00',      '10' ],
	'a signed number'       => [ '-1.0 ',      '-1' ],
	'normalization'         => [ 'café',       "cafe$acute" ],
	'full-width letters'    => [ 'owl',        'ｏｗｌ' ],
	'half-width kana'       => [ 'ガス',       'ｶﾞｽ' ],
	'full-width quoting'    => [ 'a\x27\x5C',  'a＇＼' ],
	'an inner rare space'   => [ 'sea lion',   "sea${no_break_space}lion" ],
	'a full stop'           => [ 'spam',       'spam.' ],
	'a sentence'            => [ 'positive',   'Positive.\n' ],
	'a number in full'      => [ '3',          '３.0．' ],
	'case and composition'  => [ "E${acute}TA", 'éta' ]);

my $utf8 = Database->create('lookalikes');
is_cured($utf8, $_, $pairs{$_}) for sort keys %pairs;
SKIP:
{
	skip 'without ICU, a hint joins one pair at a time', 1
	  if !$utf8->query("SELECT count(*) FROM pg_collation WHERE collname = 'und-x-icu'");
	is_cured($utf8, 'all of them at once', values %pairs);
}
is_cured($utf8, 'words for true and false', [ 'true', 't' ], [ 'false', 'f' ]);

is_deeply([ $utf8->run("SELECT accuracy(x, x) FROM unnest(ARRAY['', '.', '..', 'so..', 'so...']) x") ], [ 1, '' ], 'dots that end no sentence');

my $by_meaning = "FROM (VALUES ('x²', 'x2'), ('H₂', 'H2'), ('①', '1'), ('ℝ', 'R')";
is_deeply([ $utf8->run("SELECT accuracy(label, pred) $by_meaning) t (label, pred)") ], [ 0, '' ], 'forms with a meaning');
my $with_width = "$by_meaning, ('owl', 'ｏｗｌ')) t (label, pred)";
my $narrowed   = hinted_arguments(($utf8->run("SELECT accuracy(label, pred) $with_width"))[1]);
is($utf8->query("SELECT accuracy($narrowed) $with_width"), 0.2, 'which a hint keeps apart');

my $lists = "FROM (VALUES ('{a,b}', '{a,c}'), ('{a}', NULL)) t (label, pred)";
my ($per_row, $per_column) = ($utf8->run("SELECT accuracy(label, pred) $lists"))[1] =~ /use (.*) and its.* from (.*)\.$/m;
is($utf8->query("SELECT $per_row $lists"), 0.5, 'lists of labels as text');
is($utf8->query("SELECT accuracy(l, p) $lists, $per_column pairs (l, p)"), 0.5, 'whole columns as text');

my $windows = Database->create('lookalikes_windows', encoding => 'WIN1252');
is_cured($windows, "WIN1252: $_", $pairs{$_}) for 'case beyond ASCII', 'a fraction of zeros';
is_cured($windows, 'WIN1252: a no-break space', [ 'eel', "eel$no_break_space" ]);

# These bytes are valid in the database, and have no meaning in Unicode.
my %odd_characters = (WIN1252 => '\x81', SQL_ASCII => '\xE9', MULE_INTERNAL => '\x81\xE9');
for my $encoding (sort keys %odd_characters)
{
	my $odd = $odd_characters{$encoding};
	my $db  = Database->create(lc "lookalikes_$encoding", encoding => $encoding, bare => 1);

	# No client of MULE_INTERNAL can use UTF-8. This one can read only some of its characters.
	my @flags = ('-At', $encoding eq 'MULE_INTERNAL' ? ('-d', $db->conninfo =~ s/UTF8/KOI8R/r) : ());
	$db->run('CREATE EXTENSION metrics', @flags);

	is_deeply([ $db->run("SELECT accuracy(E'dog$odd'::text, 'dog'::text)", @flags) ], [ 0, '' ], "$encoding: no look-alikes");
	for my $window ('', 'OVER ()')
	{
		my ($value, $messages) = $db->run("SELECT accuracy(E'dog$odd'::text, E'Dog$odd '::text) $window", @flags);
		like("$value $messages", qr/\A0 WARNING:  classes "Dog\Q$odd\E " and "dog\Q$odd\E"/, "$encoding: a warning $window");
	}
	my ($picture) = $db->run("SELECT confusion_plot(confusion_matrix(E'dog$odd'::text, 'cat'::text))", @flags);
	like($picture, qr/>dog&#65533;/, "$encoding: a picture");
}

done_testing();
