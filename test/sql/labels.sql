-- Labels and classes of every type, and as people type them.
SET extra_float_digits = -3;
CREATE TYPE answer AS ENUM ('yes', 'no');
CREATE DOMAIN flag AS smallint;
CREATE DOMAIN reply AS answer;
CREATE TEMP TABLE t (label, word, score) AS VALUES (1, 'yes', 0.9), (0, 'no', 0.2), (1, 'yes', 0.1), (0, 'no', 0.05);

-- Three of the four pairs are in order, whatever the label's type.
SELECT DISTINCT unnest(ARRAY[roc_auc(label = 1, score), roc_auc(label::int2, score), roc_auc(label::int8, score),
	roc_auc(label::float4, score), roc_auc(label::float8, score), roc_auc(label::numeric(3, 2), score),
	roc_auc(2 * label - 1, score), roc_auc(2.0 * label - 1, score), roc_auc(label::flag, score),
	roc_auc(label::text, score), roc_auc(word::varchar, score), roc_auc(word::char(6), score),
	roc_auc(word::name, score), roc_auc(word::answer, score), roc_auc(word::reply, score),
	roc_auc(E' \t' || upper(word) || E'\r\n', score)]) AS auc
FROM t;

-- Beside a boolean, any binary label will do: F1 is 2 / 3.
SELECT f1(label, score >= 0.5), f1(2 * label - 1, score >= 0.5), f1(word, score >= 0.5),
	f1(score >= 0.5, word::answer), f1(label::float4, (score >= 0.5)::int::numeric)
FROM t;
SELECT f1('yes', true), roc_auc('on', 1) IS NULL AS one_class;

-- A matrix keeps the spelling, and is read as binary within one pair of words.
SELECT confusion_matrix(label, pred), f1(label, pred), accuracy(label, pred)
FROM (VALUES ('Yes', 'yes'), ('no', 'NO '), ('yes', 'No')) t (label, pred);
SELECT * FROM confusion_cells((SELECT confusion_matrix(label, pred) FROM (VALUES ('Y', 'y'), ('y', 'y ')) t (label, pred)));
SELECT positive, recall(positive, pred)
FROM (VALUES ('TRUE', 'false'), ('t', 'F'), ('y', 'n'), ('On', 'off'), ('1', ' 0')) pairs (positive, negative),
	unnest(ARRAY[positive, negative]) pred
GROUP BY 1 ORDER BY 1;
SELECT * FROM confusion_cells((SELECT confusion_matrix(-1, 1)));

-- Numbers are compared exactly and ordered by value, however large.
SELECT confusion_matrix(label, pred)
FROM (VALUES (10.0, 10::float8), (9, 9), (-20, -3), (100000000000000000000, 1e20), (9007199254740993, 9007199254740992)) t (label, pred);
SELECT confusion_matrix('a'::char(3), 'a'::varchar), confusion_matrix('yes'::answer, 'maybe'::name);
SELECT accuracy(id, id::text) FROM CAST(md5('') AS uuid) id;

-- Texts of every length stay apart if they differ in any one place.
SELECT accuracy(class, overlay(class PLACING 'b' FROM place)), accuracy(class, class || 'a')
FROM generate_series(1, 20) length, repeat('a', length) class, generate_series(1, length) place;

-- Lookalikes are warned of once for each call, not for each group.
SELECT g, accuracy(label, pred) FROM (VALUES ('cat', 'Cat'), ('dog', 'dog')) t (label, pred), generate_series(1, 2) g
GROUP BY g ORDER BY g;
\set VERBOSITY terse
SELECT accuracy('Éclair'::text, E'éclair\u00A0'::text);
\set VERBOSITY default

-- So are a number with and without a fraction of zeros, and composed and decomposed letters. Codes are not.
SELECT accuracy(label, pred) FROM (VALUES ('1.0', '1'), ('0.0', '0')) t (label, pred);
SELECT accuracy(i || '.0', i::text) FROM generate_series(1, 7) i;
SELECT accuracy(U&'caf\00E9'::text, U&'cafe\0301'::text);
SELECT accuracy(label, pred) FROM (VALUES ('007', '7'), ('1.10', '1.1'), ('v1.0', 'v1'), ('10', '1'), ('.0', ''), ('x²', 'x2')) t (label, pred);

-- So are lists that were stored as text, in a window too. JSON objects are classes like any other.
SELECT accuracy(label, pred), accuracy(label, pred) OVER () FROM (VALUES ('{a,b}', '{a}')) t (label, pred) GROUP BY label, pred;
SELECT accuracy('{"a": 1, "b": 2}', '{"a": 1}'), accuracy('{a}', '{b}'), accuracy('{1,2}', 'none');

-- So are two ways to write a boolean, which as classes never match.
SELECT accuracy('true'::text, 't'::text);

-- The positive class is never guessed.
SELECT roc_auc(label, 0.5) FROM (VALUES ('spam'), ('ham')) t (label);
SELECT roc_auc(label, 0.5) FROM (VALUES (1), (2)) t (label);
SELECT roc_auc(label, 0.5) FROM (VALUES (1), (0), (-1)) t (label);
SELECT f1(true, pred) FROM (VALUES (0), (-1)) t (pred);
SELECT f1(label, label) FROM (VALUES ('yes'), ('false')) t (label);
SELECT roc_auc('1.0', 0.5);
SELECT roc_auc(score, label) FROM t;
SELECT f1(1, 0.73);
SELECT f1(1, 'a'::text);
SELECT roc_auc('{}'::jsonb, 1);
SELECT f1(1, 'NaN'::float8);
SELECT roc_auc((SELECT score_summary(true, 1)), 0.5);

-- A wrong shape names the right call.
SELECT f1('{a,b}'::text[], '{a}'::text[], 'micro');
SELECT accuracy(1, '{0.2,0.8}'::real[]);
SELECT accuracy(regression_summary, 1) FROM (SELECT regression_summary(1, 2)) t;

-- The SQLSTATE of each kind of bad input.
\set VERBOSITY sqlstate
SELECT roc_auc('', 1);
CREATE TEMP TABLE half_a_word AS SELECT 'o'::text AS label, ascii('n')::int2 AS next_byte;
SELECT roc_auc(label, 1) FROM half_a_word;
SELECT roc_auc(1.000000000000000000001, 1);
SELECT log_loss(label, 0.5) FROM (VALUES (0), (-1)) t (label);
SELECT f1(1, 'Infinity'::numeric);
SELECT f1(1, 0.5::real);
SELECT f1(ARRAY[1], ARRAY[1]);
SELECT f1(1, '1');
SELECT accuracy(make_confusion_matrix(1, 1, 1, 1), 'macro');
