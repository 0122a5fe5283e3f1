-- DeLong's intervals and tests.
SET extra_float_digits = -9;
CREATE TEMP TABLE six (label, a, b) AS
VALUES (1, 6, 6), (1, 5, 3), (0, 4, 5), (1, 3, 1), (0, 2, 4), (0, 1, 2);

-- Under a, each class has the placements 1, 1 and 2/3, so the variance is 2 * (1/27) / 3.
SELECT (roc_auc_ci(label, a)).*, sqrt(2 / 81.0::float8) AS expected FROM six;

-- The margin is z standard errors, with the z of the normal tables: 0.674490, 2.57583 and 6.10941.
SELECT level, (auc - lower) / std_error AS z
FROM (SELECT score_summary(label, a, 1000) AS s FROM six) many, unnest('{0.5, 0.99, 0.999999999}'::numeric[]) level,
	roc_auc_ci(s, level);

-- A perfect or a constant model has no error; a class of one row has none that can be told.
SELECT name, (roc_auc_ci(l, s)).*
FROM (VALUES ('perfect', '{0, 0, 1, 1}'::int[], '{1, 2, 3, 4}'::int[]), ('constant', '{0, 0, 0, 1, 1}', '{1, 1, 1, 1, 1}'),
	('one positive', '{0, 0, 1}', '{1, 3, 2}'), ('one class', '{1, 1}', '{1, 2}')) cases (name, labels, scores),
	unnest(labels, scores) t (l, s)
GROUP BY name ORDER BY name;

-- The placements differ by 0, 2/3, 2/3 and by 1/3, 2/3, 1/3, so the variance is (4/27 + 1/27) / 3.
SELECT (roc_auc_test_paired(label, a, b)).*, sqrt(5 / 81.0::float8) AS expected FROM six;
SELECT (roc_auc_test_paired(label, a, 2 * a)).* FROM six;
SELECT (roc_auc_test_paired(1, a, b)).* FROM six;

-- Under b the variance is (7/27 + 1/27) / 3, and the two add up.
SELECT (roc_auc_test_unpaired(score_summary(label, a), score_summary(label, b))).*, sqrt(10 / 81.0::float8) AS expected
FROM six;

SELECT roc_auc_ci(score_summary(label, a), 95) FROM six;
SELECT roc_auc_ci(score_summary(label, a, 0.5)) FROM six;
SELECT roc_auc_test_paired(true, 1, 'NaN');
