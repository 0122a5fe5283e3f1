-- The position of an answer among proposals.
\pset null NULL
SET extra_float_digits = -3;

-- Found third, second and first: (1/3 + 1/2 + 1) / 3.
SELECT mrr(answer_rank(answer, proposals))
FROM (VALUES ('mice', ARRAY['mouses', 'meese', 'mice']), ('oxen', ARRAY['oxes', 'oxen']),
	('geese', ARRAY['geese', 'gooses'])) t(answer, proposals);

SELECT proposals, known, answer_rank('c', proposals) AS raw,
	answer_rank('c', proposals, known) AS filtered
FROM (VALUES ('{a,b,c}'::text[], '{a,c}'::text[]), ('{a,b,c}', NULL), ('{a,b,c}', '{}'),
	('{a,a,b,c,c}', '{a,z}'), ('{NULL,a,c}', '{NULL,a}'), ('[5:6]={b,c}', '{b}'),
	('{a,b}', '{c}'), ('{}', '{}'), (NULL, '{a}')) t(proposals, known);

-- Any compatible types, and those that have no hash function too.
SELECT answer_rank(NULL, ARRAY[1, NULL]) AS null_answer,
	answer_rank(NULL, ARRAY[1], ARRAY[2]) AS null_filtered,
	answer_rank('b', '{a,b}', NULL) AS literals,
	answer_rank(2, ARRAY[1.0, 2.00], ARRAY[1::bigint]) AS numbers,
	answer_rank('b'::varchar, ARRAY['a', 'b']) AS varchar,
	answer_rank(ROW(1, 2), ARRAY[ROW(0, 0), ROW(1, 2)], ARRAY[ROW(0, 0)]) AS rows,
	answer_rank(B'11', ARRAY[B'00', B'01', B'11'], ARRAY[B'01']) AS bits;

-- With all even numbers known, 199,999 is the 100,000th odd one.
SELECT answer_rank(199999, array_agg(i), array_agg(i) FILTER (WHERE i % 2 = 0))
FROM generate_series(1, 200000) i;

SELECT answer_rank(1, ARRAY[[1, 2], [3, 4]]);
SELECT answer_rank('1'::json, ARRAY['1'::json]);
SELECT answer_rank(1, ARRAY[1], array_fill(2, ARRAY[3000000])) AS at_the_limit;
SELECT answer_rank(1, ARRAY[1], array_fill(2, ARRAY[3000001]));
