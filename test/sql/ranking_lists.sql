-- The measures of a ranking that is given as two arrays.
\pset null NULL
SET extra_float_digits = -11;

SELECT relevant, ranked, k, list_precision(relevant, ranked, k) AS precision,
	list_recall(relevant, ranked, k) AS recall, list_success(relevant, ranked, k) AS success,
	list_reciprocal_rank(relevant, ranked, k) AS rr,
	list_average_precision(relevant, ranked, k) AS ap, list_ndcg(relevant, ranked, k) AS ndcg
FROM (VALUES
	('{a,b}'::text[], '{x,y,a,b}'::text[], 3), ('{a,b}', '{x,y,a,b}', 2), ('{a,b}', '{x,y,a,b}', NULL),
	('{a,b}', '{a}', NULL), ('{a,b}', '{a}', 10), ('{a,b}', '{a,a,b}', NULL),
	('{a,a,NULL}', '{NULL,a}', NULL), ('{{a},{b}}', '[0:1]={b,a}', 1),
	('{a}', NULL, 3), ('{a}', '{}', NULL), ('{}', '{a}', 3), ('{}', '{}', 3), (NULL, '{a}', 3))
	t(relevant, ranked, k);

-- Any compatible types, compared as their = compares them.
SELECT list_recall('{a,b}', '{b}') AS literals, list_recall(ARRAY[1, 2], '{2}', '1') AS one_literal,
	list_recall(ARRAY[1, 2], ARRAY[2::bigint]) AS integers,
	list_recall(ARRAY[1, 2], ARRAY[2.00]) AS numbers,
	list_recall(ARRAY['a', 'b']::varchar[], ARRAY['b'], k => 5) AS varchar,
	list_recall(ARRAY[md5('a'), md5('b')]::uuid[], ARRAY[md5('b')::uuid]) AS uuids,
	list_recall(ARRAY[ROW(1, 2), ROW(2, 1)], ARRAY[ROW(1, 2)]) AS rows,
	list_recall(ARRAY[B'01', B'11'], ARRAY[B'11']) AS bits;

-- Each equals its aggregate on the full join, for lists with repeats, NULLs and any overlap.
CREATE FUNCTION pg_temp.items(seed text) RETURNS int[] LANGUAGE sql
RETURN ARRAY(SELECT nullif(get_byte(sha256(seed::bytea), i) % 16, 0)
	FROM generate_series(1, get_byte(sha256(seed::bytea), 0) % 14) i);
CREATE TEMP TABLE lists AS
SELECT pg_temp.items('relevant ' || id) AS relevant, pg_temp.items('ranked ' || id) AS ranked,
	1 + id % 15 AS cutoff
FROM generate_series(1, 1000) id;

SELECT count(*) AS lists, count(DISTINCT joined) > 500 AS varied, count(*) FILTER (WHERE joined = ARRAY[
	list_precision(relevant, ranked, cutoff), list_recall(relevant, ranked, cutoff),
	list_success(relevant, ranked, cutoff), list_reciprocal_rank(relevant, ranked, cutoff),
	list_average_precision(relevant, ranked, cutoff), list_ndcg(relevant, ranked, cutoff),
	list_precision(relevant, ranked), list_recall(relevant, ranked), list_success(relevant, ranked),
	list_reciprocal_rank(relevant, ranked), list_average_precision(relevant, ranked),
	list_ndcg(relevant, ranked)]) AS equal
FROM lists, LATERAL (
	SELECT ARRAY[precision_at_k(hit, -rank, cutoff), recall_at_k(hit, -rank, cutoff),
		success_at_k(hit, -rank, cutoff), reciprocal_rank_at_k(hit, -rank, cutoff),
		average_precision_at_k(hit, -rank, cutoff), ndcg_at_k(hit, -rank, cutoff),
		precision_at_k(hit, -rank, nullif(cardinality(ranked), 0)), recall_at_k(hit, -rank, 99),
		success_at_k(hit, -rank, 99), reciprocal_rank(hit, -rank),
		ranked_average_precision(hit, -rank), ndcg(hit, -rank)] AS joined
	FROM (SELECT DISTINCT item, true AS hit FROM unnest(relevant) item WHERE item IS NOT NULL) truth
		FULL JOIN (SELECT CASE WHEN rank = min(rank) OVER (PARTITION BY item) THEN item END AS item, rank
			FROM unnest(ranked) WITH ORDINALITY t(item, rank)) run USING (item)) aggregates;

-- A quadratic method would not finish this. Every second rank is a hit.
SELECT list_average_precision(array_agg(i) FILTER (WHERE i % 2 = 0), array_agg(i))
FROM generate_series(1, 400000) i;

-- Nor this, with ids whose halves are equal. A quarter of them are ranked.
SELECT list_recall(array_agg(i << 32 | i), array_agg(i << 32 | i) FILTER (WHERE i % 4 = 0))
FROM generate_series(1::bigint, 400000) i;

SELECT list_recall(ARRAY[1], ARRAY[1], 0);
SELECT list_recall(ARRAY[1], ARRAY[[1], [2]]);
SELECT list_recall(ARRAY['1'::json], ARRAY['1'::json]);

-- Each limit, and just past it.
SELECT list_recall(t, t, 1) FROM array_fill(1, ARRAY[3000000]) t;
SELECT list_recall(array_fill(1, ARRAY[3000001]), ARRAY[1]);
SELECT list_recall(ARRAY[1], array_fill(1, ARRAY[3000001]));
SELECT list_recall(array_fill(B'1', ARRAY[1000]), ARRAY[B'1']);
SELECT list_recall(array_fill(B'1', ARRAY[1001]), ARRAY[B'1']);
