-- Several labels a row. The classes' (tp, fp, fn) are a (2, 0, 0), b (0, 1, 2) and c (2, 0, 0).
SET extra_float_digits = -3;
CREATE TEMP TABLE t AS
SELECT labels::text[], preds::text[]
FROM (VALUES ('{a,b}', '{a}'), ('{c}', '{c,b}'), ('{a,c}', '{c,a}'), ('{b}', '{}'), ('{}', '{}')) v(labels, preds);

-- micro: 4/5, 4/6, 8/11, 4/7. samples: 2.5/5, 2.5/5, (7/3)/5, 2/5.
SELECT average, multilabel_precision(labels, preds, average) AS precision, multilabel_recall(labels, preds, average) AS recall,
	multilabel_f1(labels, preds, average) AS f1, multilabel_jaccard(labels, preds, average) AS jaccard
FROM t, unnest('{micro,macro,weighted,samples}'::text[]) average GROUP BY 1 ORDER BY 1;
SELECT subset_accuracy(labels, preds), hamming_loss(labels, preds) FROM t;
SELECT * FROM unnest((SELECT multilabel_report(labels, preds) FROM t));

-- Class a has F1 1 and two rows, b has 0 and one, and c is only predicted.
SELECT multilabel_f1(labels, preds, 'Macro') AS macro, multilabel_f1(labels, preds, 'weighted') AS weighted
FROM (VALUES ('{a,b}', '{a}'), ('{a}', '{a,c}')) v(labels, preds);

-- Every type, and every mix of types that cast to each other, gives 8/11, 2/5 and 3/15.
CREATE TYPE pg_temp.tag AS ENUM ('a', 'b', 'c');
CREATE DOMAIN pg_temp.tags AS text[];
CREATE FUNCTION pg_temp.numbers(text[]) RETURNS int[] RETURN ARRAY(SELECT ascii(x) FROM unnest($1) x);
CREATE FUNCTION pg_temp.uuids(text[]) RETURNS uuid[] RETURN ARRAY(SELECT md5(x)::uuid FROM unnest($1) x);
CREATE FUNCTION pg_temp.indicators(text[]) RETURNS boolean[] RETURN ARRAY['a' = ANY ($1), 'b' = ANY ($1), 'c' = ANY ($1)];
CREATE FUNCTION pg_temp.results(arguments text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
	result text;
BEGIN
	EXECUTE format($q$SELECT concat_ws(' ', multilabel_f1(%1$s, 'micro'), subset_accuracy(%1$s), hamming_loss(%1$s))
		FROM t$q$, arguments) INTO result;
	RETURN result;
END $$;
SELECT pg_temp.results(arguments), count(*) FROM (
	SELECT format('pg_temp.numbers(labels)::%s[], pg_temp.numbers(preds)::%s[]', l, p)
	FROM CAST('{smallint,int,bigint,numeric,real,float8}' AS text[]) types, unnest(types) l, unnest(types) p
	UNION ALL
	SELECT format('labels::%s, preds::%s', l, p)
	FROM CAST('{text[],varchar[],varchar(5)[],char(3)[],pg_temp.tags}' AS text[]) types, unnest(types || '{text}') l, unnest(types) p
	UNION ALL VALUES
	('labels::text, preds::text'),
	('labels::pg_temp.tag[], preds::pg_temp.tag[]'),
	('pg_temp.uuids(labels), pg_temp.uuids(preds)'),
	('pg_temp.indicators(labels), pg_temp.indicators(preds)'),
	('pg_temp.indicators(labels), nullif(pg_temp.indicators(preds), ''{f,f,f}'') || ''{}'''),
	('labels || labels, preds || preds'),
	('labels || NULL::text, NULL::text || preds')
) calls (arguments) GROUP BY 1;

-- A literal or a parameter without a type, on either side or both.
SELECT type, pg_temp.results(format('%L::%s[], %L', labels, type, preds)) AS bare_preds,
	pg_temp.results(format('%L, %L::%s[]', labels, preds, type)) AS bare_labels
FROM (SELECT '{2,3}', '{3}', unnest('{smallint,int,bigint,numeric,float8,text,varchar}'::text[])
	UNION ALL VALUES ('{a,b}', '{b}', 'pg_temp.tag'), ('{t,t}', '{f,t}', 'boolean')) v(labels, preds, type);
PREPARE untyped AS SELECT multilabel_jaccard($1, $2, $3);
EXECUTE untyped('{a, "b c"}', '{"b c"}', 'samples');

-- Numbers are reported in their order, and every position of a vector is a class.
SELECT * FROM unnest((SELECT multilabel_report(ARRAY[10, -2, 9], ARRAY[9.0, 1e30])));
SELECT * FROM unnest((SELECT multilabel_report(ARRAY[true, false], ARRAY[true, false])));
SELECT multilabel_f1(ARRAY[true, false], ARRAY[true, false], 'macro');

-- The names of a large enum share places in the reader's cache.
SELECT format('CREATE TYPE pg_temp.many AS ENUM (%s)', string_agg(quote_literal('v' || i), ',')) AS statement
FROM generate_series(1, 300) i \gset
:statement;
SELECT cardinality(multilabel_report(enum_range(NULL::pg_temp.many), '{}'));

-- A NULL array or indicator skips its row. Without any class, only means over rows are defined.
SELECT subset_accuracy(labels, preds)
FROM (VALUES ('{t,f}'::boolean[], '{t,f}'::boolean[]), (NULL, '{t,t}'), ('{t,t}', NULL), ('{t,f}', '{f,NULL}')) v(labels, preds);
SELECT multilabel_f1('{}', '{}', 'micro') AS micro, multilabel_f1('{}', '{}', 'macro') AS macro,
	multilabel_f1('{}', '{}', 'samples') AS samples, subset_accuracy('{}'::int[], '{}') AS subset,
	hamming_loss('{}', '{}') AS hamming, multilabel_report('{}', '{}') AS report, subset_accuracy(NULL, NULL) AS no_row;

-- These only resemble the elements of a vector: codes, versions, and the language Min Nan.
SELECT subset_accuracy('{00,01}', '{01,00}') AS codes, subset_accuracy('{0.5,1.5}', '{1.5,0.5}') AS versions,
	subset_accuracy('{nan}', '{nan}') AS language, subset_accuracy('{"",1}', '{1,""}') AS empty;

-- One warning for the call, whatever the number of groups. Words for true and false are classes like any other.
\set VERBOSITY terse
SELECT subset_accuracy('{Yes}', '{yes}') FROM generate_series(1, 2) g GROUP BY g;
SELECT subset_accuracy(ARRAY['7'], ARRAY['7.0']);
SELECT subset_accuracy(ARRAY['0', '1'], ARRAY['1', '0']);
\set VERBOSITY default

SELECT multilabel_f1(ARRAY[0, 1, 1], ARRAY[1, 0, 1], 'micro');
SELECT hamming_loss('{t,f}', '{f,t}');
SELECT hamming_loss(ARRAY[0, 1], ARRAY[0.2, 0.9]);
SELECT hamming_loss(ARRAY[true], ARRAY[true, false]);
SELECT hamming_loss(v, v) FROM (VALUES ('{t}'::boolean[]), ('{t,f}')) v(v);
SELECT multilabel_f1('cat', 'dog', 'macro');
SELECT multilabel_f1(labels, preds, 'binary') FROM t;
SELECT multilabel_f1(labels, preds, CASE preds WHEN '{}' THEN 'micro' ELSE 'macro' END) FROM t;
SELECT subset_accuracy(array_fill(2, '{1000001}'), '{}');
