-- Row order, windows and the combining of partial states never change a result.
CREATE TABLE ranked (id int, query int, gain int, score int) PARTITION BY RANGE (id);
CREATE TABLE ranked_1 PARTITION OF ranked FOR VALUES FROM (0) TO (100);
CREATE TABLE ranked_2 PARTITION OF ranked FOR VALUES FROM (100) TO (3000);
CREATE TABLE ranked_3 PARTITION OF ranked FOR VALUES FROM (3000) TO (6000);
INSERT INTO ranked
SELECT id, id % 20, greatest(id * id % 13 - 8, 0), nullif(id * 7919 % 1009 % (2 + id % 20 * 9), 1)
FROM generate_series(0, 5999) id;
ANALYZE ranked;

CREATE VIEW ranked_results AS
SELECT query, k, ARRAY[first_relevant_rank(gain, score), ndcg(gain, score),
	ndcg_at_k(gain, score, k), average_precision_at_k(gain, score, k),
	reciprocal_rank_at_k(gain, score, k), recall_at_k(gain, score, k),
	mrr_at_k(score + 1, k), hits_at_k(score + 1, k), mean_rank(id + 1),
	ndcg_at_k(gain, score, k) FILTER (WHERE id > 3000)]::numeric(20, 11)[] AS results
FROM (SELECT *, 1 + query * 3 AS k FROM ranked) t GROUP BY query, k;
CREATE TEMP TABLE serial AS TABLE ranked_results;

-- A cutoff keeps only the best candidates. Counting over all of them must give the same.
WITH ties AS (
	SELECT query, count(*) AS size, avg((gain > 0)::int) AS share,
		sum(count(*)) OVER (PARTITION BY query ORDER BY score DESC) - count(*) AS above
	FROM ranked WHERE score IS NOT NULL GROUP BY query, score
)
SELECT count(*) AS queries, count(*) FILTER (WHERE abs(ours - hits / 25) < 1e-14) AS equal
FROM (SELECT query, sum(share * least(size, greatest(25 - above, 0))) AS hits
		FROM ties GROUP BY query) counted
	JOIN (SELECT query, precision_at_k(gain, score, 25) AS ours
		FROM ranked GROUP BY query) aggregated USING (query);

-- A running window adds rows to a state that has been read.
SELECT count(*) AS frames, count(*) FILTER (WHERE running IS NOT DISTINCT FROM (
	SELECT ARRAY[ndcg_at_k(gain, score, 5 ORDER BY id DESC), ndcg(gain, score ORDER BY id DESC)]
	FROM ranked WHERE query = 3 AND id <= frames.id)) AS equal
FROM (SELECT id, ARRAY[ndcg_at_k(gain, score, 5) OVER w, ndcg(gain, score) OVER w] AS running
	FROM ranked WHERE query = 3 WINDOW w AS (ORDER BY id)) frames;

CREATE FUNCTION pg_temp.plan(OUT plan text) LANGUAGE plpgsql
	AS 'BEGIN EXECUTE ''EXPLAIN (FORMAT JSON) TABLE ranked_results'' INTO plan; END';

SET enable_partitionwise_aggregate = on;
SET max_parallel_workers_per_gather = 0;
SELECT pg_temp.plan() ~ 'Finalize' AS combines, count(*) AS equal
FROM ranked_results NATURAL JOIN serial;

-- Each partition has a k of its own.
SELECT ndcg_at_k(gain, score, 1 + id / 3000) FROM ranked;
SELECT mrr_at_k(1, 1 + id / 3000) FROM ranked;

SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SELECT pg_temp.plan() ~ 'Finalize.*Gather' AS is_parallel, count(*) AS equal
FROM ranked_results NATURAL JOIN serial;

DROP VIEW ranked_results;
DROP TABLE ranked;
