-- The types that a relevance and a score may have, and the values that they may not.
CREATE DOMAIN pg_temp.grade AS smallint CHECK (VALUE < 5);

-- The relevant candidate is second.
SELECT reciprocal_rank(n > 0, s) AS boolean, reciprocal_rank(n::smallint, s::real) AS smallint,
	reciprocal_rank(n, s) AS integer, reciprocal_rank(n::bigint, s::bigint) AS bigint,
	reciprocal_rank(n / 4.0, s::numeric) AS numeric, reciprocal_rank(n::real, s) AS real,
	reciprocal_rank(n::float8, s) AS float8, reciprocal_rank(n::pg_temp.grade, s) AS domain
FROM (VALUES (-2, 2), (2, 1)) t(n, s);

SELECT reciprocal_rank('2.5', '1') AS number, reciprocal_rank('true', 1) AS truth,
	reciprocal_rank('0', 1) AS zero, reciprocal_rank(NULL, 1) AS unjudged,
	reciprocal_rank(1, NULL) AS unretrieved, precision_at_k(1, 1, '4') AS k;

-- Text may spell either, as in a table loaded from CSV, and so may a parameter without a type.
SELECT spelling, ndcg(relevance, score)::numeric(4, 3)
FROM unnest(ARRAY['1', ' t ', '3e0 ', '-1', 'no']) spelling,
	LATERAL (VALUES (spelling, 2), ('3', 1), (NULL, 0)) t(relevance, score)
GROUP BY spelling ORDER BY spelling COLLATE "C";
PREPARE untyped AS SELECT ndcg_at_k($1, $2, $3), ndcg_at_k('1', '0.5', '10') AS literals;
EXECUTE untyped('2', '0.5', '10');

-- Citus ships only an aggregate whose declared types are exactly those of its arguments.
CREATE TEMP VIEW resolved AS
SELECT ndcg(true, 1) AS a, ndcg(1::smallint, 1) AS b, ndcg(1, 1) AS c, ndcg(1::bigint, 1) AS d,
	ndcg(1.0, 1) AS e, ndcg(1::real, 1) AS f, ndcg(1::pg_temp.grade, 1) AS g, ndcg(NULL, 1) AS h;
SELECT refobjid::regprocedure::text COLLATE "C" AS chosen
FROM pg_depend JOIN pg_rewrite rule ON rule.oid = objid AND classid = rule.tableoid
WHERE ev_class = 'resolved'::regclass AND refclassid = 'pg_proc'::regclass GROUP BY 1 ORDER BY 1;

SELECT ndcg(current_date, 1);
SELECT ndcg('', 1);
SELECT ndcg('2 stars', 1);
SELECT ndcg('nan', 1);
SELECT ndcg('exact'::text, 1);
SELECT ndcg('NaN'::numeric, 1);
SELECT ndcg('Infinity'::real, 1);
SELECT ndcg('-Infinity'::float8, NULL);
SELECT ndcg(1.1e280, 1);
SELECT ndcg(1, 'NaN');
SELECT ndcg_at_k(1, 1, 0);
SELECT ndcg_at_k(1, 1, k) FROM generate_series(1, 2) k;
