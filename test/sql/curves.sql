-- The ROC and precision-recall curves.
SET extra_float_digits = -3;
CREATE TEMP TABLE one AS
SELECT score_summary(l, s, w) AS s FROM (VALUES (1, 0.9, 1), (0, 0.6, 0), (1, 0.5, 3), (0, 0.5, 1), (0, 0.3, 1)) t (l, s, w);

-- ROC starts at the origin, and weight 0 adds no point.
SELECT c.* FROM one, roc_curve(s) c;
SELECT c.* FROM one, pr_curve(s) c;
SELECT (summary_counts(s)).* FROM one;
SELECT threshold, confusion_at(s, threshold) FROM one, unnest('{Infinity, 0.9, 0.6, 0.5, -Infinity}'::float8[]) threshold;

-- From arrays. With an infinite score nothing stands for flagging nothing, and one class has no fpr.
SELECT * FROM roc_curve(ARRAY['yes', 'yes', NULL], ARRAY['Infinity', 0, 1]::float8[]);
SELECT * FROM pr_curve(ARRAY[-1, 1], ARRAY[2, 1]);
SELECT (SELECT count(*) FROM roc_curve(NULL::score_summary)) AS no_summary,
	(SELECT count(*) FROM roc_curve('{}'::int[], '{}')) AS no_rows,
	(SELECT count(*) FROM pr_curve(ARRAY[1], NULL::float8[])) AS no_scores;

-- In the select list, once for each group.
SELECT g, (roc_curve(score_summary(l, l * g))).threshold
FROM generate_series(1, 2) g, generate_series(0, 1) l GROUP BY g ORDER BY 1, 2 DESC;

-- Thinning keeps both ends, and spreads true points evenly along the curve, not over the rows.
CREATE TEMP TABLE steep AS SELECT score_summary(g > 990, g) AS s FROM generate_series(1, 1000) g;
SELECT c.* FROM steep, roc_curve(s, max_points => 5) c;
SELECT threshold FROM steep, pr_curve(s, 2);
SELECT n, (SELECT count(*) FROM roc_curve(s, n)) AS points FROM steep, unnest(ARRAY[1001, 5000, NULL]) n;

-- A long tie keeps both of its corners.
SELECT c.* FROM roc_curve((SELECT score_summary(g % 2, CASE WHEN g BETWEEN 101 AND 900 THEN 500 ELSE g END)
	FROM generate_series(1, 1000) g), 6) c;

SELECT * FROM one, roc_curve(s, 1);
SELECT * FROM roc_curve(ARRAY[1, 0], ARRAY[0.5]);
SELECT * FROM roc_curve(ARRAY[2], ARRAY[0.5]);
SELECT confusion_at(s, 'NaN') FROM one;
