-- Each hint of the class and score functions, followed as it is written, on rows with NULLs and NaNs.
-- The hints of warnings are followed in test/t/lookalikes.t.
SET extra_float_digits = -3;

-- Runs "wrong", takes the advice out of its hint by "pattern", and runs "mended" with the advice for %s.
CREATE FUNCTION pg_temp.follow(wrong text, pattern text, mended text, expected float8, OUT advice text[], OUT "right" boolean)
LANGUAGE plpgsql AS $$
DECLARE
	hint text;
	value float8;
BEGIN
	EXECUTE 'SELECT ' || wrong;
EXCEPTION WHEN OTHERS THEN
	GET STACKED DIAGNOSTICS hint = PG_EXCEPTION_HINT;
	advice := regexp_match(hint, pattern);
	EXECUTE 'SELECT ' || format(mended, VARIADIC advice) INTO value;
	"right" := abs(value - expected) < 1e-12;
END $$;
\pset format unaligned
\pset tuples_only on

-- Scores. Of the rows that are known, the squared errors are 1/16 and 1/4.
CREATE TEMP TABLE scored (label, score) AS VALUES (true, 0.75::float8), (false, 0.5), (true, NULL), (NULL, 0.1);
CREATE TEMP VIEW logits AS SELECT label, ln(score / (1 - score)) AS score FROM scored;
CREATE TEMP VIEW percentages AS SELECT label, (100 * score)::int AS score FROM scored;
CREATE TEMP VIEW with_nan AS TABLE scored UNION ALL SELECT false, 'NaN';
SELECT * FROM pg_temp.follow('brier_score(label, score) FROM logits', 'logit pass (.*), and', 'brier_score(label, %s) FROM logits', 5 / 32.0);
SELECT * FROM pg_temp.follow('log_loss(true, 3)', 'logit pass (.*), and',
	'log_loss(true, %s) FROM (VALUES (3), (NULL)) t (score)', ln(1 + exp(-3)));
SELECT * FROM pg_temp.follow('log_loss(true, -1000)', 'logit pass (.*), and', 'brier_score(true, %s) FROM (VALUES (-1000), (1000)) t (score)', 0.5);
SELECT * FROM pg_temp.follow('brier_score(label, score) FROM percentages', 'percentage (.*)\.', 'brier_score(label, %s) FROM percentages', 5 / 32.0);
SELECT * FROM pg_temp.follow('brier_score(label, score) FROM with_nan', 'pass (.*)\.', 'brier_score(label, %s) FROM with_nan', 5 / 32.0);

-- Weights. The rows that count are right with weight 3 and wrong with weight 1.
CREATE TEMP TABLE weighted (pred, weight) AS VALUES (true, 3::float8), (false, 1), (false, -1), (false, NULL), (false, 'NaN'), (false, 'Infinity');
CREATE TEMP VIEW whole AS SELECT pred, weight::int FROM weighted WHERE weight < 9 OR weight IS NULL;
CREATE TEMP VIEW huge AS SELECT pred, weight * 1e300::float8 AS weight FROM whole WHERE weight IS DISTINCT FROM -1;
SELECT f.* FROM unnest('{weighted, whole}'::text[]) t,
	pg_temp.follow('recall(true, pred, weight) FROM ' || t, 'add (.*)\.', 'recall(true, pred, weight) %s FROM ' || t, 0.75) f;
SELECT * FROM pg_temp.follow('recall(true, pred, weight) FROM huge', 'as in (.*)\.', 'recall(true, pred, %s) FROM huge', 0.75);

-- Labels. In each table, one of the two known rows is positive.
SELECT f.*
FROM (VALUES ('(''spam''), (''ham'')', 'as in (.*)\.'), ('(''it''''s''), (''its'')', 'as in (.*)\.'),
		('(2), (1)', 'as in (.*)\.'), ('(2::real), (1), (''NaN'')', 'as in (.*)\.'),
		('(''1.0''), (''0.0'')', 'as in (.*)\.'),
		('(''NaN''::float8), (1), (0)', 'pass (.*)\.'), ('(''None''), (''t''), (''f'')', 'pass (.*)\.'), ('(''''), (''t''), (''f'')', 'pass (.*)\.'),
		('(0.9), (0.2), (''NaN'')', 'write (.*)\. For'),
		('(1), (0), (-1)', 'unknown, pass (.*)\. If'), ('(1.0), (1), (0), (-1), (''NaN'')', 'negative, pass (.*)\.'),
		('(''"yes"''::jsonb), (''false''), (''null'')', 'as in (.*)\.'), ('(B''1''), (B''0'')', 'as in (.*)\.')) cases (labels, pattern),
	format(' FROM (VALUES %s, (NULL)) t (label)', labels) source,
	pg_temp.follow('brier_score(label, 0)' || source, pattern, 'brier_score(%s, 0)' || source, 0.5) f;

-- A name that is too long to show is left out, since its start would match no row.
SELECT roc_auc(repeat('x', 100), 1);

-- Classes. In each table, one of the two known rows is predicted right.
CREATE TYPE digit AS ENUM ('1', '2');
SELECT f.*
FROM (VALUES ('(1, 0.9), (1, 0.2), (1, ''NaN'')', 'as in (.*)\. For', 'accuracy(label, %s)'),
		('(1, 1.5), (2, 2.5)', 'such as (.*) or', '%s'),
		('(1, ''NaN''::real), (1, 1), (1, 2)', 'pass (.*)\.', 'accuracy(label, %s)'),
		('(1, ''1.0''), (1, ''2'')', 'as in (.*), or', 'accuracy(label, %s)'),
		('(1, ''1''::digit), (1, ''2'')', 'as in (.*), or', 'accuracy(label, %s)')) cases (rows, pattern, mended),
	format(' FROM (VALUES %s, (1, NULL)) t (label, pred)', rows) source,
	pg_temp.follow('accuracy(label, pred)' || source, pattern, mended || source, 0.5) f;

CREATE TEMP TABLE pets (label, pred) AS VALUES ('owl', 'owl'), ('owl', 'cat'), ('cat', 'cat'), ('dog', 'dog'), ('owl', NULL), (NULL, 'owl');
SELECT * FROM pg_temp.follow('recall(label, pred) FROM pets', 'as in (.*), or', '%s FROM pets', 0.5);
SELECT * FROM pg_temp.follow('recall(label, pred) FROM pets', 'classes, as in (.*)\.', '%s FROM pets', 2.5 / 3);
SELECT * FROM pg_temp.follow('accuracy(g, g) FROM generate_series(1, 100010) g', 'use (.*)\.', '%s FROM pets', 0.75);

-- Grades, whose quadratic kappa is 1 - 3 * 1 / 15.
CREATE TEMP TABLE graded (label, pred) AS VALUES ('low', 'low'), ('mid', 'high'), ('high', 'high'), ('low', NULL), (NULL, 'low');
SELECT * FROM pg_temp.follow('weighted_kappa(label, pred) FROM graded', 'order, as in (.*)label(.*)\. Do',
	'weighted_kappa(%1$slabel%2$s, %1$spred%2$s) FROM graded', 1 - 3 / 15.0);

-- Arrays.
CREATE TEMP TABLE tagged (labels, preds) AS VALUES ('{a, b}'::text[], '{a, c}'::text[]), ('{a}', NULL);
CREATE TEMP TABLE likely AS
SELECT *, pred AS probabilities, '{1, 2}'::int[] AS classes
FROM (VALUES (1, '{0.9, 0.1}'::float8[]), (2, '{0.6, 0.4}'), (2, NULL), (2, '{0.5, NULL}')) t (label, pred);
SELECT * FROM pg_temp.follow('f1(labels, preds) FROM tagged', 'use (.*) and its', '%s FROM tagged', 0.5);
SELECT * FROM pg_temp.follow('accuracy(label, pred) FROM likely', 'pass (.*), or use', 'accuracy(label, %s) FROM likely', 0.5);
SELECT * FROM pg_temp.follow('accuracy(label, pred) FROM likely', 'or use (.*)\. For', '%s FROM likely', 1);

-- Summaries.
CREATE TEMP VIEW summaries AS SELECT score_summary(label, score) AS s, confusion_matrix(label, true) AS cm FROM scored;
SELECT * FROM pg_temp.follow('roc_auc(s, 0.1) FROM summaries', 'such as (.*) or (.*)\.', '%s + %s FROM summaries', 1 + 5 / 11.0);
SELECT * FROM pg_temp.follow('accuracy(s, 1) FROM (SELECT regression_summary(1, 3) AS s) t', 'as in (.*)\.',
	'%s FROM (SELECT regression_summary(1, 3) AS s) t', 2);
SELECT * FROM pg_temp.follow('accuracy(s, 1) FROM (SELECT feature_summary(1) AS s) t', 'with (.*)\.',
	'psi FROM (SELECT feature_summary(1) AS reference, feature_summary(1) AS current) t, %s', 0);
SELECT * FROM pg_temp.follow('rollup(cm) FROM (SELECT cm FROM summaries UNION ALL SELECT confusion_matrix(label, pred) FROM pets) t',
	'as in (.*)\.', 'recall(rollup(cm)) FROM (SELECT %s FROM (VALUES (''a'', ''a''), (''a'', ''b''), (''a'', NULL)) t (label, pred)
		UNION ALL SELECT make_confusion_matrix(1, 0, 0, 0)) t (cm)', 2 / 3.0);
SELECT * FROM pg_temp.follow('rollup(cm) FROM (SELECT confusion_matrix(2, 3) UNION ALL SELECT confusion_matrix(label, pred) FROM pets) t (cm)',
	'as in (.*)\.', 'accuracy(rollup(cm)) FROM (SELECT %1$s FROM (VALUES (2, 3), (2, NULL)) t (label, pred) UNION ALL SELECT %1$s FROM pets) t (cm)', 0.6);

-- Options and limits.
SELECT * FROM pg_temp.follow('threshold_at_recall(s, 95) FROM summaries', ': (.*)\.', 'threshold_at_recall(s, %s) FROM summaries', 0.75);
SELECT * FROM pg_temp.follow('roc_auc_ci(s, 99.99999) FROM summaries', '=> (.*)\.', '%s', 0.9999999);
SELECT * FROM pg_temp.follow('f1(label, pred, average) FROM pets, unnest(''{micro, macro}''::text[]) average', 'to (.*)\.',
	'f1(label, pred, average) FROM pets, unnest(''{micro, macro}''::text[]) average %s average ORDER BY average DESC', 0.75);
SELECT * FROM pg_temp.follow('interpolated_average_precision(s, 12) FROM summaries', '(leave points out)', 'interpolated_average_precision(s) FROM summaries', 1);
SELECT * FROM pg_temp.follow('gains_table(s, 2000000) FROM summaries', 'use (.*)\.', 'count(*) FROM summaries, %s(s)', 3);
SELECT * FROM pg_temp.follow('calibration_plot(s, 2000, ''uniform'') FROM summaries', 'use (.*)\.', 'count(*) FROM summaries, %s(s, 2000)', 2);
SELECT * FROM pg_temp.follow('roc_text_plot(s, 2000) FROM summaries', 'use (.*)\.', 'strpos(%s(s), ''<svg'') FROM summaries', 1);
CREATE TEMP VIEW daily AS SELECT (g % 2)::text AS name, nullif(s, CASE WHEN g = 1 THEN s END) AS s FROM summaries, generate_series(1, 1002) g;
SELECT * FROM pg_temp.follow('roc_plot(name, s) FROM daily', 'as in (.*)\.',
	'count(*) FROM regexp_matches((SELECT roc_plot(name, rollup) FROM (%s) t), ''<polyline'', ''g'')', 2);
