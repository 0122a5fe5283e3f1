-- BLEU of sentences and corpora. The values are sacreBLEU's.
\pset null NULL
SET extra_float_digits = -3;

SELECT note, sentence_bleu(reference, hypothesis), bleu(reference, hypothesis)
FROM (VALUES
	('1 perfect', '{a b c d}'::text[], 'a b c d'),
	('2 smoothed', '{a b x d}', 'a b c d'),
	('3 no match', '{w x y z}', 'a b c d'),
	('4 no 4-gram', '{a b}', 'a b'),
	('5 closest length: exp(1 - 5/4)', '{a, a b c d e}', 'a b c d'),
	('6 the shorter on a tie', '{a b c d e, a b c}', 'a b c d'),
	('7 NULL is dropped: exp(1 - 5/2)', '{a b c d e, NULL}', 'a b'),
	('8 empty is not', '{a b c d e, ""}', 'a b'),
	('9 clipped by one reference', '{a a x y, a a a z}', 'a a a a'),
	('a case counts', '{A B C D}', 'a b c d'),
	('b both empty', '{""}', ''),
	('c no hypothesis', '{a}', NULL),
	('d no reference', '{NULL}', 'a')) t(note, reference, hypothesis)
GROUP BY note, reference, hypothesis ORDER BY note;

-- Silence, empty or NULL, costs brevity: exp(1 - 8/5). A NULL reference is skipped.
SELECT silence, report.*
FROM unnest(ARRAY['', NULL]) silence, LATERAL (
	SELECT (bleu_report(reference, hypothesis)).*
	FROM (VALUES ('a b c d e', 'a b c d e'), ('x y z', silence), (NULL, 'q'))
		t(reference, hypothesis)
) report;

-- The report's precisions are the smoothed ones.
SELECT bleu_report('a b x d', 'a b c d') AS smoothed, bleu_report('x', '') AS silent,
	bleu_report(NULL, 'a') AS no_rows;
