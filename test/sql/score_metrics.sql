-- Metrics of scores, on rows that can be checked by hand.
SET extra_float_digits = -3;
CREATE TEMP TABLE cases (name text, labels int[], scores float8[]);
INSERT INTO cases VALUES
	('ties count half', '{1, 0, 1, 0, 0}', '{0.7, 0.7, 0.4, 0.4, 0.2}'),
	('equal optima', '{1, 0, 1, 0, 1, 0}', '{0.9, 0.8, 0.7, 0.6, 0.5, 0.4}'),
	('constant', '{1, 0, 0, 0}', '{0.5, 0.5, 0.5, 0.5}'),
	('not squashed', '{0, 1, 1}', '{40, 41, 42}'),
	('tiny', '{0, 1}', '{1e-30, 2e-30}'),
	('never flipped', '{0, 1}', '{0.8, 0.3}'),
	('minus zero', '{0, 1}', '{-0, 0}'),
	('infinities', '{0, 0, 1, 1}', '{-Infinity, -1e308, 1e308, Infinity}'),
	('nulls skipped', '{0, 1, NULL, 1}', '{0.1, NULL, 0.9, 0.4}'),
	('only positives', '{1, 1}', '{0.2, 0.9}'),
	('only negatives', '{0, 0}', '{0.2, 0.9}');

SELECT name, roc_auc(l, s), gini(l, s), average_precision(l, s) AS ap, ks_statistic(l, s) AS ks
FROM cases, unnest(labels, scores) t (l, s) GROUP BY name ORDER BY name;
SELECT name, youden_threshold(l, s), best_youden_index(l, s), best_f1_threshold(l, s), best_f1(l, s)
FROM cases, unnest(labels, scores) t (l, s) GROUP BY name ORDER BY name;

SELECT roc_auc(true, 0.5), log_loss(true, 0.5), score_summary(true, 0.5) WHERE false;

-- Pair counts pass 32 bits: 99999 / 200000.
SELECT roc_auc(g % 2, g) FROM generate_series(1, 200000) g;

-- J is 3/10 at both 3 and 1, though 0.4 - 0.1 is the larger in floating point.
SELECT youden_threshold(l, s, n) FROM (VALUES (1, 3, 3), (0, 2, 1), (1, 1, 1), (1, 0, 6), (0, 0, 9)) t (l, s, n);

-- J is larger at 1 than at 3 by about 1e-18, which no rounded rate would show.
SELECT youden_threshold(l, s, n)
FROM (VALUES (1, 3, 999999999), (0, 2, 1), (1, 1, 1), (0, 0, 1000000000)) t (l, s, n);

-- A threshold from a real column gives back its counts.
WITH p AS (SELECT l, s::real FROM (VALUES (0, 0.1), (1, 0.7), (1, 0.9)) t (l, s))
SELECT recall(l, s >= (SELECT youden_threshold(l, s) FROM p)) FROM p;

-- The losses: (ln 2 + ln 4) / 2 and (1/4 + 9/16) / 2. A certain mistake costs 52 ln 2.
SELECT log_loss(l, s), brier_score(l, s) FROM (VALUES (1, 0.5), (0, 0.75)) t (l, s);
SELECT log_loss(true, 0), log_loss(false, 1), brier_score(true, 0);
SELECT log_loss(1, 2.5);
SELECT brier_score(score_summary(1, -0.1));
