-- Gains, calibration and population stability.
SET extra_float_digits = -9;
CREATE TEMP TABLE ten AS
SELECT score_summary(l, s) AS s
FROM unnest('{1, 1, 0, 1, 1, 0, 0, 1, 0, 0}'::int[], '{1, 0.9, 0.75, 0.7, 0.7, 0.7, 0.5, 0.25, 0.2, 0}'::float8[]) t (l, s);

-- The tie at 0.7 stays whole in bucket 2, which leaves bucket 3 empty.
SELECT g.* FROM ten, gains_table(s, 5) g;
SELECT * FROM gains_table((SELECT score_summary(false, 1)));

-- A score on an edge goes to the bin below it, and 0 to the first.
SELECT c.* FROM ten, calibration_curve(s, 4) c;
SELECT calibration_error(s, 4), (0.55 + 0.5 + 0.85 + 0.1) / 10 AS expected FROM ten;

-- The quartiles lie at rows 2.25, 4.5 and 6.75, counted from 0.
SELECT c.* FROM ten, calibration_curve(s, 4, 'Quantile') c;

-- Fractional weights stand for no rows to interpolate between.
SELECT bin, lower, upper, n
FROM calibration_curve((SELECT score_summary(true, g / 4.0, 0.25) FROM generate_series(1, 4) g), 2, 'quantile');

-- Equal weights give equal buckets, however their sums round.
SELECT w, (SELECT count(*) FROM gains_table(s)) AS buckets, (SELECT count(*) FROM calibration_curve(s, 10, 'quantile')) AS bins
FROM (SELECT w, score_summary(true, g / 10.0, w) AS s FROM generate_series(1, 10) g, unnest('{0.1, 0.3, 0.7}'::float8[]) w GROUP BY w) t
ORDER BY w;

-- Ten tenths are one row, also if they add up to a little less.
SELECT upper, (roc_auc_ci(s)).auc
FROM (SELECT score_summary(g > 2, g / 4.0, 1 - 2 ^ -53::float8) AS s FROM generate_series(1, 4) g) t, calibration_curve(s, 2, 'quantile');

-- Halves that become 1/4 and 3/4 give ln(3) / 4, and an empty one counts 0.0001. Outer bins have no end.
SELECT scores, psi(reference, (SELECT score_summary(false, x) FROM unnest(scores) x), bins => 2)
FROM (SELECT score_summary(false, g) AS reference FROM generate_series(1, 4) g) r,
	(VALUES ('{-Infinity, 2.5, 2.6, 99}'::float8[]), ('{1, 3, 3, 3}'), ('{3}')) t (scores);
SELECT ln(3) / 4 AS shifted, 0.5 * ln(2) + 0.4999 * ln(5000) AS emptied;
SELECT psi(s, s) FROM (SELECT score_summary(false, x) AS s FROM unnest('{-Infinity, 1, 1, 1, Infinity}'::float8[]) x) t;

SELECT gains_table(s, 0) FROM ten;
SELECT psi(s, s, 1000001) FROM ten;
SELECT calibration_error(s, strategy => 'kmeans') FROM ten;
SELECT calibration_curve(score_summary(true, 1.5));
