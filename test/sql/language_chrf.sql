-- chrF and chrF++ of sentences and corpora. The values are sacreBLEU's.
\pset null NULL
SET extra_float_digits = -3;

SELECT reference, hypothesis, sentence_chrf(reference, hypothesis) AS chrf,
	sentence_chrf(reference, hypothesis, word_order => 2) AS "chrf++"
FROM (VALUES
	('the cat sits.', 'the cat sat.'), ('abd', 'abc'), ('a b c', 'abc'), ('день', 'день'),
	-- A word loses one punctuation mark: its last, or else its first.
	('(hi )', '(hi)'), ('( hi', '(hi'), ('.. .', '...'),
	('x', 'y'), ('', ''), ('x', NULL), (NULL, 'x')) t(reference, hypothesis);

-- Each row keeps its best reference, and the first on a tie, even at 0.
SELECT second, chrf(reference, hypothesis)
FROM (VALUES ('{y,yyyy}'::text[]), ('{yyyy,y}'), ('{y,x,NULL}')) s(second),
	LATERAL (VALUES ('{abc}', 'abc'), (second, 'x')) t(reference, hypothesis)
GROUP BY second ORDER BY second;

-- An empty reference costs a corpus nothing, but an empty or NULL hypothesis does.
SELECT r, h, chrf(reference, hypothesis), chrf(reference, hypothesis, 2) AS "chrf++"
FROM (VALUES ('', 'xyz'), ('xyz', ''), ('xyz', NULL)) s(r, h),
	LATERAL (VALUES ('abc', 'abc'), (r, h)) t(reference, hypothesis)
GROUP BY r, h ORDER BY r, h;
