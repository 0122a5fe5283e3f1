-- Exact match and token F1, plain and with SQuAD's normalization.
\pset null NULL
SET extra_float_digits = -3;

SELECT reference, prediction, exact_match(reference, prediction), token_f1(reference, prediction),
	squad_exact_match(reference, prediction), squad_f1(reference, prediction)
FROM (VALUES
	('x = 1', '  x  =  1 '), ('a b', 'ab'), ('Oslo', 'oslo!'), ('-5', '5'), ('A', 'the'),
	('old stone bridge', 'the Stone bridge'), ('b c', 'c b'), ('go go go', 'go'),
	('U.S.-led', 'usled'), ('theory', 'ory'), ('ÉTÉ', 'été'), ('añ', 'ñ'),
	-- An article ends at any character that is not a letter or a digit.
	('the—end', '—end'), ('“the”', '“ ”'),
	('', ''), ('', 'x'), ('x', ''), ('', NULL), (NULL, 'x')) t(reference, prediction);

-- The best of several. SQuAD drops empty references, and with none left there is no answer.
SELECT reference, prediction, exact_match(reference, prediction), token_f1(reference, prediction),
	squad_exact_match(reference, prediction), squad_f1(reference, prediction)
FROM (VALUES
	('{Rome,"the Eternal City"}'::text[], 'Eternal city!'), ('{NULL,Rome}', 'Rome'),
	('{{x,y},{z,Rome}}', 'Rome'), ('{"",Rome}', ''), ('{}', ''), ('{}', 'Rome'), ('{NULL}', ''),
	('{}', NULL), (NULL, '')) t(reference, prediction);

-- A failed call is a wrong answer, and stays in the mean.
SELECT avg(exact_match(reference, prediction))
FROM (VALUES ('12', '12'), ('13', NULL)) t(reference, prediction);

-- Words are told apart at any length and in any script.
WITH words AS (
	SELECT DISTINCT repeat(c, n) || last AS word
	FROM unnest('{a,á,š}'::text[]) c, generate_series(0, 10) n, unnest('{a,b,á}'::text[]) last
)
SELECT a = b AS same, count(*), sum(exact_match(a, b)) AS matches
FROM words x(a), words y(b) GROUP BY same ORDER BY same;

-- Whitespace is these 29 characters.
SELECT string_agg(to_hex(c), ' ' ORDER BY c) AS spaces
FROM generate_series(1, 55295) c WHERE exact_match('a b', 'a' || chr(c) || 'b') = 1
GROUP BY c > 255 ORDER BY c > 255;
