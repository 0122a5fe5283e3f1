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

-- Many classes are read from their margins. Whole counts give the same bits as the cells, and other weights agree.
SELECT frame, bool_and(moving IS NOT DISTINCT FROM recomputed) AS equal,
	bool_and((SELECT bool_and(coalesce(abs(a - b) <= 1e-12, a IS NULL AND b IS NULL))
		FROM unnest(weighted, weighted_again) pair (a, b))) AS close
FROM unnest('{0, 2, 30, 600}'::int[]) frame, LATERAL (
	WITH graded AS (SELECT t, class, guess, fraction, wild, nullif(t * t % 7, 4) - 1 AS grade, t % 6 * (t % 50 / 10) - 1 AS mark
		FROM stream WHERE t <= 200)
	SELECT ARRAY[accuracy(grade, mark) OVER last, error_rate(class, guess) OVER last, balanced_accuracy(grade, mark) OVER last,
			mcc(grade, mark) OVER last, cohen_kappa(class, guess) OVER last, f1(grade, mark, 'macro') OVER last,
			jaccard(class, guess, 'micro') OVER last, precision_score(grade, mark, 'weighted') OVER last,
			weighted_kappa(grade, mark) OVER last, weighted_kappa(grade, mark, 'linear') OVER last] AS moving,
		ARRAY[mcc(grade, mark, wild) OVER last, cohen_kappa(class, guess, fraction) OVER last, accuracy(grade, mark, wild) OVER last] AS weighted,
		again.*
	FROM graded r, LATERAL (
		SELECT ARRAY[accuracy(grade, mark), error_rate(class, guess), balanced_accuracy(grade, mark), mcc(grade, mark),
				cohen_kappa(class, guess), f1(grade, mark, 'macro'), jaccard(class, guess, 'micro'),
				precision_score(grade, mark, 'weighted'), weighted_kappa(grade, mark), weighted_kappa(grade, mark, 'linear')] AS recomputed,
			ARRAY[mcc(grade, mark, wild), cohen_kappa(class, guess, fraction), accuracy(grade, mark, wild)] AS weighted_again
		FROM graded f WHERE f.t BETWEEN r.t - frame AND r.t) again
	WINDOW last AS (ORDER BY t ROWS frame PRECEDING)) frames
GROUP BY 1 ORDER BY 1;

-- A small weight is kept after large ones have left: the last frame is half right, in every kind of cell.
SELECT t, recall(true, hit, w) OVER last AS booleans, accuracy(1, hit::int, w) OVER last AS inline,
	accuracy(7, 6 + hit::int, w) OVER last AS numbers, recall('yes'::text, CASE WHEN hit THEN 'yes' ELSE 'no' END, w) OVER last AS words,
	accuracy(confusion_matrix('cat'::text, CASE WHEN hit THEN 'cat' ELSE 'dog' END, w) OVER last) AS cells
FROM (VALUES (1, true, 0.1), (2, true, 0.2), (3, false, 1e-40), (4, true, 1e-40)) rows (t, hit, w)
WINDOW last AS (ORDER BY t ROWS 1 PRECEDING);

-- Spellings of a binary label are one class only while no other class is in the frame.
SELECT t, accuracy(label, pred) OVER (ORDER BY t ROWS 1 PRECEDING)
FROM (VALUES (1, 'yes', 'Yes'), (2, 'maybe', 'maybe'), (3, 'no', 'no'), (4, 'NO', 'no')) rows (t, label, pred);

-- Look-alikes that never share a frame are not warned of.
SELECT t, accuracy(label, label) OVER (ORDER BY t ROWS 1 PRECEDING) FROM unnest('{cat, dog, Cat}'::text[]) WITH ORDINALITY rows (label, t);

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
