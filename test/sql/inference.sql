-- evaluate, compare and their relatives, on cases that can be checked by hand.
SET extra_float_digits = -10;
\pset null NULL

-- A proportion has Wilson's interval: 9 of 10 gives 0.59585 to 0.98212, and 45 of 50 0.78640 to 0.95652.
SELECT * FROM evaluate(make_confusion_matrix(9, 4, 1, 36)) WHERE metric IN ('accuracy', 'recall');

-- The rows of each kind of summary
SELECT string_agg(metric, ' ') FROM evaluate(make_confusion_matrix(9, 4, 1, 36));
SELECT string_agg(metric, ' ') FROM evaluate((SELECT confusion_matrix(i % 3, i % 2) FROM generate_series(1, 9) i));
SELECT count(*) AS both_have FROM compare(make_confusion_matrix(9, 4, 1, 36), (SELECT confusion_matrix(2, 3)));

-- Four positives on top of 60 negatives count as 1.5 * 4 * 60 / 64 = 5.625 trials for the AUC, whose
-- lower end is then 5.625 / (5.625 + 1.96^2), and as 4 for average precision. These are no probabilities.
SELECT * FROM evaluate((SELECT score_summary(i > 60, i) FROM generate_series(1, 64) i));
SELECT a, round(b::numeric, 2) AS b, p_value > 0.05 AS could_be_chance
FROM compare((SELECT score_summary(i > 60, i) FROM generate_series(1, 64) i),
	(SELECT score_summary(i % 2, i + i % 2 * 1100) FROM generate_series(1, 2000) i))
WHERE metric = 'roc_auc';

-- Only A is right 12 times and only B 3 times, so McNemar's chi-square is 81 / 15 and p is 0.020137.
SELECT a, b, difference, p_value
FROM unnest((SELECT compare_classes(true, i <= 70, i <= 58 OR i > 97) FROM generate_series(1, 100) i))
WHERE metric = 'accuracy';

-- Without a discordant row, Tango's interval reaches 1.96^2 / (100 + 1.96^2) = 0.036993.
SELECT difference, lower, upper, p_value
FROM unnest((SELECT compare_classes(i % 3, i % 2, i % 2) FROM generate_series(1, 100) i)) WHERE metric = 'accuracy';

-- Spellings of a binary label are one class, and a boolean makes all three columns binary.
CREATE TEMP TABLE votes (label, a, b) AS
VALUES ('yes', 'YES', 'no'), (' Yes', 'yes', 'No'), ('no', 'yes', 'NO'), ('yes', 'yes', 'yes'), ('no', NULL, 'no');
SELECT compare_classes(label, a, b) = compare_classes(label::boolean, a, 2 * b::boolean::int - 1) AS same FROM votes;

-- The errors 1, 2 and 6 have a standard error of sqrt(7 / 3), and t is 4.3027 at 2 degrees of freedom.
SELECT * FROM evaluate((SELECT regression_summary(0, e) FROM unnest('{1, 2, 6}'::int[]) e))
WHERE metric IN ('mean_error', 'mape');
SELECT (mean_ci(x)).* FROM unnest('{1, 2, 6, NULL}'::int[]) x;
SELECT (mean_test_paired(x + 10, 10)).* FROM unnest('{1, 2, 6, NULL}'::int[]) x;

-- The same far from 0
SELECT (mean_ci(x + 1e15)).std_error, (mean_test_paired(x + 1e14, 1e14)).difference,
	(mean_test_paired(x + 1e14, 1e14)).p_value
FROM unnest('{1, 2, 6}'::int[]) x;

-- No variance, or one row, gives no interval and no test. Equal outputs still have a p-value of 1.
SELECT (mean_ci(0.1)).* FROM generate_series(1, 7);
SELECT (mean_ci(5)).*;
SELECT (mean_test_paired(x / 7.0::float8 + 0.1, x / 7.0::float8)).* FROM generate_series(1, 50) x;
SELECT (mean_test_paired(x, x)).* FROM generate_series(1, 50) x;
SELECT * FROM unnest((SELECT compare_regressions(x, x + 1, x + 2) FROM generate_series(1, 50) x)) WHERE metric IN ('mae', 'rmse');
SELECT * FROM evaluate((SELECT score_summary(i % 2, 0.5) FROM generate_series(1, 50) i)) WHERE metric = 'log_loss';
SELECT * FROM unnest((SELECT evaluate_texts(t, t) FROM unnest('{a b c d e, f g h i j k}'::text[]) t));
SELECT * FROM unnest((SELECT evaluate_texts('a b c d e', 'a b c d x') FROM generate_series(1, 9))) WHERE metric = 'bleu';
SELECT * FROM unnest((SELECT evaluate_clustered(regression_summary) FROM (SELECT regression_summary(0, i) FROM generate_series(1, 9) i) one))
WHERE metric = 'mae';

-- Nor does the rounding of a constant error beside large values count as variance. A small true one does.
CREATE TEMP TABLE offsets AS SELECT x, x + 0.1 AS a, x + 0.3 AS b FROM (SELECT i * 1000.17::float8 FROM generate_series(1, 50) i) t (x);
SELECT count(*) AS comparisons, count(lower) AS intervals, count(p_value) AS tests, max(std_error) FROM (
	SELECT unnest(compare_regressions(x, a, b)) FROM offsets
	UNION ALL SELECT compare(regression_summary(x, a), regression_summary(x, b)) FROM offsets
	UNION ALL SELECT unnest(compare_clustered(a, b))
	FROM (SELECT regression_summary(x, a) AS a, regression_summary(x, b) AS b FROM offsets GROUP BY x) units
) t (c), LATERAL (SELECT (c).*) columns WHERE metric IN ('mae', 'mse', 'rmse', 'mean_error');
SELECT metric, lower FROM evaluate((SELECT regression_summary(x, x * 1.000001) FROM offsets)) WHERE metric LIKE '%ape';
SELECT std_error FROM evaluate((SELECT regression_summary(1e15, 1e15 + e) FROM unnest('{1, 2, 6}'::int[]) e)) WHERE metric = 'mae';

-- 1 and 3 errors in two references of 4 words: the rates 0.25 and 0.75 have a standard error of 0.25.
SELECT metric, value, std_error, n
FROM unnest((SELECT evaluate_texts(r, h) FROM (VALUES ('a b c d', 'a b c x'), ('a b c d', 'a'), (NULL, 'a')) t (r, h)))
WHERE metric = 'wer';

-- Three users with the mean errors 1, 2 and 6 are three observations, however many rows each has.
SELECT metric, value, lower, upper, n FROM unnest((SELECT evaluate_clustered(s) FROM (
	SELECT regression_summary(0, e, 0.25) AS s FROM unnest('{1, 2, 6}'::int[]) e, generate_series(1, 100) GROUP BY e) users))
WHERE metric = 'mean_error';

-- Two users who agree are no certainty: under either model both have the same AUC.
SELECT difference, std_error, lower < 0 AND upper > 0.5 AS wide, p_value > 0.05 AS could_be_chance
FROM unnest((SELECT compare_clustered(a, b) FROM (
	SELECT score_summary(i % 2, i) AS a, score_summary(i % 2, 0) AS b
	FROM generate_series(0, 3) i, generate_series(1, 2) u GROUP BY u) users))
WHERE metric = 'roc_auc';

-- Units that only one side has, and a side without any
CREATE TEMP TABLE arms AS
SELECT regression_summary(0, i % 3) FILTER (WHERE i <= 30) AS x, regression_summary(0, i % 5) FILTER (WHERE i > 30) AS y
FROM generate_series(1, 80) i GROUP BY i;
-- The variance is 20 / 29 / 30 + 100 / 49 / 50.
SELECT a, b, std_error, n_a, n_b FROM unnest((SELECT compare_clustered(x, y) FROM arms)) WHERE metric = 'mae';
SELECT * FROM unnest((SELECT compare_clustered(x, y) FROM arms WHERE y IS NULL)) WHERE metric = 'mae';

-- No rows
SELECT mean_ci(1) IS NULL AND compare_classes(1, 1, 1) IS NULL AND compare_scores(1, 1, 1) IS NULL
	AND compare_regressions(1, 1, 1) IS NULL AND evaluate_texts('a', 'a') IS NULL AND evaluate_clustered(x) IS NULL AS all_null
FROM arms WHERE false;
SELECT count(*) FROM evaluate(NULL::score_summary);

-- As R's p.adjust(c(0.01, 0.04, 0.03, 0.2, NA, 0.03), method)
SELECT p, adjusted_p_value(p) OVER () AS holm, adjusted_p_value(p, method => 'BH') OVER () AS bh,
	adjusted_p_value(p, 'bonferroni') OVER (ORDER BY i) AS bonferroni, adjusted_p_value(p) OVER (PARTITION BY i % 2) AS by_parity
FROM unnest('{0.01, 0.04, 0.03, 0.2, NULL, 0.03}'::float8[]) WITH ORDINALITY t (p, i) ORDER BY i;

-- Refusals
SELECT * FROM evaluate(make_confusion_matrix(1.5, 2, 3, 4));
\set VERBOSITY terse
SELECT * FROM evaluate((SELECT score_summary(true, 1, 0.5)));
SELECT * FROM compare((SELECT regression_summary(1, 2)), (SELECT regression_summary(1, 2, 0.5)));
SELECT * FROM evaluate(make_confusion_matrix(1, 2, 3, 4), level => 95);
SELECT compare_classes(1, 1, 'a'::text);
SELECT compare_classes(true, 2, 1);
SELECT compare_classes(true, i, 1) FROM generate_series(-1, 0) i;
SELECT compare_scores(true, 1, 'NaN');
SELECT compare_regressions(1, 1, 'Infinity');
SELECT compare_texts('a', 'a', 'a', t) FROM unnest('{13a, char}'::text[]) t;
SELECT evaluate_clustered(cm) FROM (SELECT confusion_matrix(2, 3) UNION ALL SELECT confusion_matrix(true, true)) t (cm);
SELECT mean_ci('NaN');
SELECT mean_test_paired(1, 1e200);
SELECT adjusted_p_value(1.5) OVER ();
SELECT adjusted_p_value(0.5, 'fdr') OVER ();
SELECT adjusted_p_value(0.5, m) OVER () FROM unnest('{holm, bh}'::text[]) m;
