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

SELECT ndcg('exact'::text, 1);
SELECT ndcg('NaN'::numeric, 1);
SELECT ndcg('Infinity'::real, 1);
SELECT ndcg('-Infinity'::float8, NULL);
SELECT ndcg(1.1e280, 1);
SELECT ndcg(1, 'NaN');
SELECT ndcg_at_k(1, 1, 0);
SELECT ndcg_at_k(1, 1, k) FROM generate_series(1, 2) k;
