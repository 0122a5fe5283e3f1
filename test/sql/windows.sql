-- Class metrics over a sliding frame take rows out again, and equal the recomputed ones.
CREATE TEMP TABLE stream AS
SELECT t, nullif(t * t % 11 % 3, 2) AS label, t * 7 % 13 > 5 AS pred, 'c' || t / 3 AS class, 'c' || t / 3 + t % 2 AS guess,
	t % 4 AS whole, t % 7 / 10.0::float8 AS fraction, 10::float8 ^ (t * 37 % 90 - 45) AS wild
FROM generate_series(1, 600) t;

-- The classes keep changing, so empty cells pile up, and the wild weights cannot be taken out exactly.
SELECT weight, bool_and(moving::text IS NOT DISTINCT FROM recomputed::text) AS equal
FROM unnest('{whole, fraction, wild}'::text[]) weight, LATERAL (
	WITH weighted AS (SELECT *, CASE weight WHEN 'whole' THEN whole WHEN 'wild' THEN wild ELSE fraction END AS w FROM stream)
	SELECT (confusion_matrix(label, pred, w) OVER last, confusion_matrix(class, guess, w) OVER last,
			f1(class, guess, 'macro') OVER last, mcc(label, pred) OVER last) AS moving,
		(SELECT (confusion_matrix(label, pred, w), confusion_matrix(class, guess, w), f1(class, guess, 'macro'), mcc(label, pred))
			FROM weighted f WHERE f.t BETWEEN r.t - 9 AND r.t) AS recomputed
	FROM weighted r WINDOW last AS (ORDER BY t ROWS 9 PRECEDING)) frames
GROUP BY 1 ORDER BY 1;

-- Each row is read once as it enters and once as it leaves, whatever the frame's size.
CREATE TEMP SEQUENCE reads;
CREATE FUNCTION pg_temp.counted(value boolean) RETURNS boolean STABLE LANGUAGE plpgsql
	AS 'BEGIN PERFORM nextval(''reads''); RETURN value; END';
SELECT count(f1) + count(weighted) AS results
FROM (SELECT f1(true, pg_temp.counted(pred)) OVER last,
		f1(true, pg_temp.counted(pred), fraction) OVER last AS weighted
	FROM stream WINDOW last AS (ORDER BY t ROWS 199 PRECEDING)) frames;
SELECT currval('reads') AS reads, 2 * (600 + 400) AS expected;

-- A rule holds for each frame on its own: 0 and -1 never meet here, and nor do the two averages.
SELECT t, f1(label, true, average) OVER (ORDER BY t ROWS 1 PRECEDING)
FROM (VALUES (1, 0, 'macro'), (2, NULL, NULL), (3, -1, 'micro'), (4, 1, 'micro')) rows (t, label, average);

-- A frame that is empty, and one that holds more classes over time than any matrix may.
SELECT t, accuracy(t, t) OVER (ORDER BY t ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) FROM generate_series(1, 2) t;
SELECT min(accuracy) FROM (SELECT accuracy(t, t) OVER (ORDER BY t ROWS 1 PRECEDING) FROM generate_series(1, 100100) t) frames;
