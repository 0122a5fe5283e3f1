-- The types, options and sizes that the text metrics accept.
\pset null NULL
CREATE DOMAIN pg_temp.answer AS varchar(20);
CREATE DOMAIN pg_temp.answers AS text[];

SELECT rouge('a'::varchar, 'a'::char(3)) AS strings, rouge(ARRAY['a']::varchar[], 'a') AS array,
	rouge('a'::pg_temp.answer, 'a'::pg_temp.answer) AS domain,
	chrf('{b,a}'::pg_temp.answers, 'a', 2::smallint) AS array_domain,
	rouge(NULL, NULL) AS nulls, bleu(NULL, NULL) AS null_row;

-- Options are in any case. A NULL one gives NULL, or skips the row.
SELECT rouge('a', 'a', 'ROUGEl', 'F1', tokenizer => 'Ascii'), rouge('a', 'a', stem => NULL),
	sentence_bleu('a', 'a', NULL), sentence_chrf('a', 'a', NULL), bleu('a', 'a', NULL);
SELECT bleu('a b c d', 'a b c d', tokenizer) FROM unnest(ARRAY['intl', 'INTL']) tokenizer;

SELECT rouge('a', 'a', 'rouge10');
SELECT rouge('a', 'a', measure => 'f');
SELECT rouge(NULL, 'a', tokenizer => '13a');
SELECT sentence_bleu('a', 'a', 'spm');
SELECT sentence_chrf('a', 'a', -1);
SELECT sentence_chrf('a', 'a', 7);
SELECT bleu('a', 'a', tokenizer) FROM unnest(ARRAY['13a', 'zh']) tokenizer;
SELECT chrf('a', 'a', word_order) FROM generate_series(0, 2, 2) word_order;

-- Each limit, and just past it.
SELECT exact_match(t, t) FROM repeat('a', 8388608) t;
SELECT exact_match(repeat('a', 8388609), 'a');
SELECT bleu('a', repeat('a', 8388609));
SELECT rouge(array_fill(repeat('a', 4194304), ARRAY[2]), 'a');
SELECT sentence_bleu(array_fill('a'::text, ARRAY[10000]), 'a');
SELECT sentence_bleu(array_fill('a'::text, ARRAY[10001]), 'a');
SELECT rouge(repeat('a ', 40000), repeat('a ', 25000), 'rougeLsum', 'recall');
SELECT rouge(repeat('a ', 40000), repeat('a ', 25001), 'rougeLsum', 'recall');
