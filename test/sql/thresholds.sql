-- Thresholds under a constraint, and partial and interpolated areas.
SET extra_float_digits = -3;
CREATE TEMP TABLE ten AS
SELECT score_summary(l, s) AS s
FROM unnest('{1, 1, 0, 1, 1, 0, 0, 1, 0, 0}'::int[], '{0.95, 0.9, 0.8, 0.7, 0.7, 0.7, 0.4, 0.3, 0.2, 0.1}'::float8[]) t (l, s);
SELECT threshold, tp, fp, recall, precision FROM ten, pr_curve(s);

SELECT bound, threshold_at_recall(s, bound) AS recall, threshold_at_precision(s, bound) AS precision,
	threshold_at_fpr(s, bound) AS fpr, threshold_at_rate(s, bound) AS rate, threshold_at_top(s, 10 * bound) AS top
FROM ten, unnest('{0, 0.2, 0.4, 0.65, 0.8, 1}'::float8[]) bound;

-- Flagging nothing wins a tie.
SELECT fp_cost, fn_cost, min_cost_threshold(s, fp_cost, fn_cost)
FROM ten, (VALUES (1, 5), (1, 1), (1, 0), (0, 1), (0, 0), (1e308::float8, 1e308::float8)) t (fp_cost, fn_cost);

-- No threshold meets the bound, or its rate is undefined.
SELECT threshold_at_precision(s, 0.6), threshold_at_fpr(s, 0.5), min_cost_threshold(s, 2, 1)
FROM (SELECT score_summary(l, s) AS s FROM (VALUES (0, 'Infinity'::float8), (1, 0)) t (l, s)) inverted;
SELECT threshold_at_recall(s, 0), threshold_at_precision(s, 0), threshold_at_fpr(s, 1), partial_roc_auc(s, 1)
FROM (SELECT score_summary(false, 1) AS s) negatives;

-- Up to 0.3 the area is 0.2 * 0.4 + 0.1 * 0.5, and chance has 0.045 of the possible 0.3.
SELECT partial_roc_auc(s, 0.3, standardized => false), partial_roc_auc(s, 0.3), partial_roc_auc(s, 1), roc_auc(s)
FROM ten;

-- Hit, miss, miss, hit, hit: 11/15, 41/55 and 371/505; with one more never found, 11/20, 6/11 and 56/101.
SELECT total, interpolated_average_precision(s, total_positives => total) AS all_levels,
	interpolated_average_precision(s, 11, total) AS voc2007, interpolated_average_precision(s, 101, total) AS coco
FROM (SELECT score_summary(g IN (1, 4, 5), -g) AS s FROM generate_series(1, 5) g) hits, unnest(ARRAY[NULL, 4]) total;

-- The levels 3 * 0.1, 7 * 0.1 and 70 * 0.01 lie just above those recalls: 3/11, 7/11 and 70/101.
SELECT hits, interpolated_average_precision(score_summary(true, g), 11, 10) AS voc2007,
	interpolated_average_precision(score_summary(true, g), 101, 10) AS coco
FROM unnest(ARRAY[3, 7]) hits, generate_series(1, hits) g GROUP BY 1 ORDER BY 1;
SELECT interpolated_average_precision(score_summary(false, 1)) AS no_positives,
	interpolated_average_precision(score_summary(false, 1), 11, 2) AS none_found;

SELECT threshold_at_recall(s, 1.2) FROM ten;
SELECT threshold_at_precision(s, 90) FROM ten;
SELECT threshold_at_fpr(s, 'NaN') FROM ten;
SELECT threshold_at_top(s, -1) FROM ten;
SELECT min_cost_threshold(s, 1, 'Infinity') FROM ten;
SELECT partial_roc_auc(s, 0) FROM ten;
SELECT interpolated_average_precision(s, 10) FROM ten;
SELECT interpolated_average_precision(s, total_positives => 4) FROM ten;
