-- The aggregates over queries, which take one rank for each.
\pset null NULL
SET extra_float_digits = -3;

SELECT ranks, mrr(rank), mrr_at_k(rank, 2), hits_at_k(rank, 2), mean_rank(rank)
FROM (VALUES ('{1, 2, 4}'::numeric[]), ('{1, NULL}'), ('{NULL}'), ('{2.5}')) t(ranks),
	unnest(ranks) rank
GROUP BY ranks ORDER BY ranks;

SELECT mrr(1) FILTER (WHERE false), hits_at_k(1, NULL), mrr(NULL), mean_rank(9223372036854775807);

SELECT mrr(0);
SELECT hits_at_k(0.5, 1);
SELECT mean_rank('NaN');
SELECT mrr(1.1e19);
SELECT mrr_at_k(1, 0);
SELECT hits_at_k(1, k) FROM generate_series(1, 2) k;
