-- Word and character error rates. Each numerator can be counted by hand.
\pset null NULL
SET extra_float_digits = -3;

SELECT note, sentence_wer(r, h), sentence_cer(r, h)
FROM (VALUES
	('equal', 'one two', 'one two'),
	('a substitution: 1/2, 3/7', 'one two', 'one six'),
	('a deletion: 1/2, 4/7', 'one two', 'one'),
	('insertions pass 1: 2/1, 6/2', 'go', 'go on up'),
	('a swap is two edits: 1/1, 2/2', 'ab', 'ba'),
	('case and marks count: 2/2, 2/6', 'Go on.', 'go on'),
	('outer whitespace does not', E' a b\n', U&'\3000a b\00A0'),
	('inner whitespace is a character: 0, 2/3', 'a b', E'a\t\tb'),
	('code points: 1/1, 1/4', '今天下雨', '今天下雪'),
	('nothing was heard', 'a b', NULL),
	('nothing was said', ' ', 'um'),
	('no reference', NULL, 'a')) t(note, r, h);

-- Rows are pooled. The silent one adds its insertion, and the one without a reference is skipped:
-- (1 + 1 + 1) / (4 + 1) words, and (1 + 2 + 3) / (17 + 3) characters.
SELECT wer(r, h), cer(r, h)
FROM (VALUES ('shut the back pen', 'shut the black pen'), ('', 'eh'), ('yes', NULL), (NULL, 'no'))
	t(r, h);
SELECT wer('', 'um') AS silent, cer('', '') AS empty, wer(NULL, 'a') AS skipped,
	cer('a', 'a') FILTER (WHERE false) AS no_rows;

-- Against the table of the definition, at lengths around one, two and three blocks of 64.
CREATE FUNCTION pg_temp.levenshtein(a text[], b text[]) RETURNS int LANGUAGE plpgsql AS $$
DECLARE
	above int[] := ARRAY(SELECT generate_series(0, cardinality(b)));
	here int[];
BEGIN
	FOR i IN 1..cardinality(a) LOOP
		here := ARRAY[i];
		FOR j IN 1..cardinality(b) LOOP
			here[j + 1] := least(here[j] + 1, above[j + 1] + 1, above[j] + (a[i] <> b[j])::int);
		END LOOP;
		above := here;
	END LOOP;
	RETURN above[cardinality(b) + 1];
END $$;
CREATE TEMP TABLE spellings AS
SELECT length, array_agg(translate(left(md5(length || ' ' || i), 1), '456789abcdef', '000111222333')
	ORDER BY i) AS letters
FROM unnest('{1,2,63,64,65,129,200}'::int[]) length, generate_series(1, length) i GROUP BY length;

SELECT count(*) AS pairs,
	count(*) FILTER (WHERE edits / r.length
		= sentence_wer(array_to_string(r.letters, ' '), array_to_string(h.letters, ' '))) AS words,
	count(*) FILTER (WHERE edits / r.length
		= sentence_cer(array_to_string(r.letters, ''), array_to_string(h.letters, ''))) AS characters
FROM spellings r, spellings h, CAST(pg_temp.levenshtein(r.letters, h.letters) AS float8) edits;

-- 3,000 distinct words, of which the first few are moved to the end. That costs two edits for each,
-- on a path as far from the diagonal, until it is cheaper to substitute them all.
SELECT moved, sentence_wer(string_agg(i::text, ' ' ORDER BY i),
		string_agg(i::text, ' ' ORDER BY i <= moved, i)) * 3000 AS forward,
	sentence_wer(string_agg(i::text, ' ' ORDER BY i <= moved, i),
		string_agg(i::text, ' ' ORDER BY i)) * 3000 AS backward
FROM unnest('{1,64,65,128,129,257,1400,1500}'::int[]) moved, generate_series(1, 3000) i
GROUP BY moved ORDER BY moved;

-- The limit, and just past it.
SELECT sentence_cer(t, t), sentence_wer(spaced, spaced)
FROM repeat('a', 1000000) t, repeat('a ', 1000000) spaced;
SELECT cer(repeat('a', 1000001), repeat('b', 1000000));
SELECT wer(repeat('a ', 1000000), repeat('b ', 1000001));
