-- Weights and scores at the edges of their ranges.
SET extra_float_digits = -3;

-- A large weight does not swallow a small one: 2^24 / (2^24 + 1).
SELECT roc_auc(label, score, w) FROM (VALUES (0, 0.1, 16777216), (0, 0.9, 1), (1, 0.5, 1)) t (label, score, w);
SELECT threshold, tp, fn
FROM roc_curve((SELECT score_summary(1, score, w) FROM (VALUES (2, 1e30), (1, 3)) t (score, w)));

-- Each class may have any scale. The AUC is 3/4.
SELECT positive, negative, roc_auc(label, score, w), youden_threshold(label, score, w), ks_statistic(label, score, w)
FROM (VALUES (1, 4), (0, 3), (1, 2), (0, 1)) t (label, score),
	(VALUES (1e299::float8, 1e299::float8), (1e-300, 1e-300), (5e-324, 1e299)) scales (positive, negative),
	LATERAL (SELECT CASE label WHEN 1 THEN positive ELSE negative END) weight (w)
GROUP BY 1, 2 ORDER BY 1;

-- Nor do the products of tiny weights vanish.
SELECT best_f1(s), best_f1_threshold(s), min_cost_threshold(s, 1, 1e-200)
FROM (SELECT score_summary(l, s, w) AS s FROM (VALUES (1, 3, 1e-200), (1, 2, 1e-200), (0, 1, 1e200)) t (l, s, w)) one;
SELECT brier_score(false, 1e-15, 1e-300), log_loss(true, 0.5, 5e-324), calibration_error(score_summary(true, 0.5, 5e-324));

-- Sums are compensated. A plain one of a million tenths is 100000.00000133288.
SET extra_float_digits = 1;
SELECT (summary_counts(score_summary(true, 1, 0.1))).positives AS one_score,
	(summary_counts(score_summary(true, g, 0.1))).positives AS many_scores,
	(summary_counts(score_sketch(true, 1, 0.1))).positives AS sketch,
	(confusion_counts(confusion_matrix(true, true, 0.1))).tp
FROM generate_series(1, 1000000) g;

-- A perfect model scores exactly 1, whatever the weights.
SELECT roc_auc(g > 500, g, 1.0 / g), average_precision(g > 500, g, 1.0 / g), best_youden_index(g > 500, g, 1.0 / g),
	mcc(g > 500, g > 500, 1.0 / g)
FROM generate_series(1, 1000) g;

-- A row of weight 0 is skipped before it is read.
SELECT roc_auc(label, score, w) FROM (VALUES (1, 2, 1), (0, 1, 1), (7, 'NaN'::float8, 0)) t (label, score, w);

SELECT f1(true, true, -1);
SELECT roc_auc(true, 1, 6e299) FROM generate_series(1, 2);
SELECT roc_auc(true, 'NaN');

\set VERBOSITY sqlstate
SELECT roc_auc(true, 1, 'NaN');
SELECT log_loss(true, 1, 'Infinity');
SELECT score_sketch(true, 1, -0.5);
SELECT f1(true, true, 1e308);
SELECT f1(g, g, 6e299) FROM generate_series(1, 2) g;
SELECT brier_score(true, 1, 6e299) FROM generate_series(1, 2);
SELECT score_sketch(true, 1, 6e299) FROM generate_series(1, 2);
SELECT make_confusion_matrix(6e299, 6e299, 0, 0);
SELECT rollup(s) FROM (SELECT score_summary(true, 1, 6e299) AS s) one, generate_series(1, 2);
SELECT rollup(make_confusion_matrix(6e299, 0, 0, 0)) FROM generate_series(1, 2);
