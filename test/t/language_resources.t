# Long calls can be cancelled, repetitive text stays linear, and many calls leave nothing behind.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('language_resources');

# Left alone, these would run for minutes and for days.
$db->fails(
	"SET statement_timeout = '500ms'; SELECT rouge(t, t, '$_') FROM repeat(E'a\\n', 4000000) t",
	'57014', 'statement timeout', "$_ is cancelled")
  for qw(rougeL rougeLsum);

$db->fails("SET statement_timeout = '200ms'; SELECT cer(repeat('a', 1000000), repeat('b', 1000000))",
	'57014', 'statement timeout', 'cer is cancelled');

# A quadratic method would not finish any of these.
my %linear = (
	'one word repeated'     => "sentence_bleu(t, t) FROM repeat('a ', 1000000) t",
	'one letter repeated'   => "sentence_chrf(t, t, 2) FROM repeat('a', 1000000) t",
	'one mark repeated'     => "sentence_bleu(t, t, 'intl') FROM repeat('.', 1000000) t",
	'entities'              => "sentence_bleu(t, t) FROM repeat('&amp;', 1000000) t",
	'articles'              => "squad_f1(t, 'x') FROM concat(repeat('the ', 1000000), 'x') t",
	'a long word to stem'   => "rouge(t, t, stem => true) FROM repeat('y', 2000000) t",
	'sigmas to lower'       => "rouge(t, t) FROM repeat('Σ', 1000000) t",
	'letters that lengthen' => "rouge(t, t) FROM repeat('İ', 1000000) t",
	'distinct words'        => "rouge(t, t, 'rouge9') FROM"
	  . " (SELECT string_agg(i::text, ' ') FROM generate_series(1, 500000) i) words(t)",
	'joiners'           => "rouge(t, t) FROM concat(repeat(U&'\\200D', 1000000), 'a') t",
	'few edits far apart' => "round(sentence_cer('<' || t || '>', t) * 400001) FROM repeat('ab', 400000) t",
	'many references' => "sentence_bleu(array_fill('a'::text, ARRAY[9999]) || t, t)"
	  . " FROM repeat('a ', 1000000) t");
is($db->query("SELECT $linear{$_}"), 1, $_) for sort keys %linear;

# Used bytes, since the server's own caches take their memory in large blocks.
cmp_ok($db->query(<<'SQL'), '<', 200_000, 'a million calls do not grow the backend');
CREATE FUNCTION memory_after(rounds int) RETURNS numeric LANGUAGE plpgsql AS $$
DECLARE
	total float8;
	t text;
BEGIN
	FOR i IN 1..rounds LOOP
		t := 'Été number ' || i;
		total := rouge(t, t, 'rouge2') + rouge(t, t) + rouge(ARRAY[t], t, 'rougeLsum', stem => true)
			+ sentence_bleu(t, t) + sentence_chrf(t, t, 2) + exact_match(t, t) + token_f1(t, t)
			+ squad_exact_match(t, t) + squad_f1(t, t) + answer_rank(t, ARRAY[t], ARRAY[t])
			+ sentence_wer(t, 'x') + sentence_cer(t, 'x') + list_ndcg(ARRAY[t], ARRAY[t]);
	END LOOP;
	RETURN (SELECT sum(used_bytes) FROM pg_backend_memory_contexts);
END $$;
SELECT memory_after(100) AS before \gset
SELECT memory_after(100000) - :before;
SQL

done_testing();
