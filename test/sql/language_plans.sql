-- Windows and the combining of partial states never change a result.
CREATE TABLE generated (id int, model int, reference text, hypothesis text, log_prob float8)
	PARTITION BY RANGE (id);
CREATE TABLE generated_1 PARTITION OF generated FOR VALUES FROM (0) TO (1000);
CREATE TABLE generated_2 PARTITION OF generated FOR VALUES FROM (1000) TO (2000);
INSERT INTO generated
SELECT id, id % 4, format('item %s of %s is in bay %s.', id, id % 7, id % 5),
	CASE WHEN id % 11 > 0 THEN format('item %s of %s is at bay %s.', id, id % 3, id % 5) END,
	CASE WHEN id = 1500 THEN '-Infinity' ELSE -(id % 9) / 4.0 END
FROM generate_series(0, 1999) id;
ANALYZE generated;

CREATE VIEW generated_results AS
SELECT model, bleu_report(reference, hypothesis, 'intl'), chrf(ARRAY[reference], hypothesis, 2),
	bleu(reference, hypothesis) FILTER (WHERE id >= 1000), perplexity(log_prob, 2),
	cross_entropy(log_prob) FILTER (WHERE id < 1000), wer(reference, hypothesis),
	cer(reference, hypothesis), pass_at_k(id % 97 = 0, 10)
FROM generated GROUP BY model;
CREATE TEMP TABLE serial AS TABLE generated_results;

-- A running window adds rows to a state that has been read.
SELECT count(*) AS frames, count(*) FILTER (WHERE running = (
	SELECT ARRAY[bleu(reference, hypothesis), chrf(reference, hypothesis), perplexity(log_prob)]
	FROM generated WHERE id <= frames.id)) AS equal
FROM (SELECT id, ARRAY[bleu(reference, hypothesis) OVER w, chrf(reference, hypothesis) OVER w,
		perplexity(log_prob) OVER w] AS running
	FROM generated WHERE id < 30 WINDOW w AS (ORDER BY id)) frames;

CREATE FUNCTION pg_temp.plan(OUT plan text) LANGUAGE plpgsql
	AS 'BEGIN EXECUTE ''EXPLAIN (FORMAT JSON) TABLE generated_results'' INTO plan; END';

SET enable_partitionwise_aggregate = on;
SET max_parallel_workers_per_gather = 0;
SELECT pg_temp.plan() ~ 'Finalize' AS combines, count(*) AS equal
FROM generated_results NATURAL JOIN serial;

-- Each partition has an option of its own.
SELECT bleu(reference, hypothesis, CASE WHEN id < 1000 THEN 'char' ELSE 'none' END) FROM generated;
SELECT chrf(reference, hypothesis, id / 1000) FROM generated;

SET max_parallel_workers_per_gather = 2;
SET parallel_setup_cost = 0;
SET parallel_tuple_cost = 0;
SET min_parallel_table_scan_size = 0;
SELECT pg_temp.plan() ~ 'Finalize.*Gather' AS is_parallel, count(*) AS equal
FROM generated_results NATURAL JOIN serial;

DROP VIEW generated_results;
DROP TABLE generated;
