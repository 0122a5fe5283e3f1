-- A probability at most 1e-4 outside [0, 1] counts as the nearer end.
SET extra_float_digits = -3;
CREATE TEMP TABLE rounded (label int, score float8, clean float8);
INSERT INTO rounded VALUES (1, 1.0001, 1), (0, 1.00001, 1), (1, 1, 1), (1, 0.6, 0.6), (0, 0.2, 0.2), (0, -1e-9, 0), (1, -0.0001, 0);

SELECT brier_score(label, score) AS aggregate, brier_score(label, score, 2) AS weighted,
	brier_score(score_summary(label, score)) AS summary, brier_score(score_sketch(label, score)) AS sketch,
	avg((label - clean) ^ 2) AS expected
FROM rounded;
SELECT log_loss(label, score) AS aggregate, log_loss(score_summary(label, score)) AS summary,
	(-2 * ln(2 ^ -52::float8) - ln(0.6) - ln(0.8)) / 7 AS expected
FROM rounded;
SELECT strategy, bins, ARRAY(SELECT calibration_curve(s, bins, strategy)) = ARRAY(SELECT calibration_curve(clean, bins, strategy)) AS same
FROM (SELECT score_summary(label, score) AS s, score_summary(label, clean) AS clean FROM rounded) t,
	unnest('{uniform, quantile}'::text[]) strategy, unnest('{2, 10}'::int[]) bins;

-- A ranking needs no probability, and keeps the scores apart.
SELECT roc_auc(label, score) FROM rounded WHERE score > 1;

SELECT log_loss(true, 1.00011);
SELECT brier_score(score_summary(true, -0.00011));
SELECT calibration_error(score_summary(true, 1.00011), 2, 'quantile');
