-- Metrics of arrays of probabilities, on rows few enough to count by hand. Class 3 never occurs.
SET extra_float_digits = -3;
CREATE TEMP TABLE t AS
SELECT label, p::float8[], (ARRAY['cat', 'dog', 'emu'])[label + 1] AS name
FROM (VALUES (0, '{0.6,0.2,0.1,0.1}'), (0, '{0.3,0.4,0.2,0.1}'), (0, '{0.5,0.1,0.3,0.1}'),
	(1, '{0.2,0.5,0.2,0.1}'), (1, '{0.4,0.3,0.2,0.1}'),
	(2, '{0.1,0.2,0.6,0.1}'), (2, '{0.3,0.3,0.3,0.1}')) v(label, p);

-- The classes' AUCs are 10.5/12, 8.5/10 and 9.5/10, and their average precisions 13/15, 3/4 and 5/6.
SELECT multiclass_roc_auc(label, p) AS auc, (10.5 / 12 + 0.85 + 0.95)::float8 / 3 AS defined,
	multiclass_roc_auc(label, p, 'Weighted') AS weighted, (10.5 / 4 + 1.7 + 1.9)::float8 / 7 AS defined
FROM t;
SELECT multiclass_average_precision(label, p) AS ap, (13 / 15.0 + 0.75 + 5 / 6.0)::float8 / 3 AS defined,
	multiclass_average_precision(label, p, 'weighted') AS weighted, (2.6 + 1.5 + 5 / 3.0)::float8 / 7 AS defined
FROM t;
SELECT multiclass_log_loss(label, p) AS log_loss, -avg(ln(p[label + 1])) AS defined,
	multiclass_brier_score(label, p) AS brier,
	avg((SELECT sum((x - (i = label + 1)::int) ^ 2) FROM unnest(p) WITH ORDINALITY u(x, i))) AS defined
FROM t;

-- The last row ties three ways: 13/3, 20/3 and 7 of 7 rows.
SELECT k, top_k_accuracy(label, p, k) FROM t, unnest('{1,2,3,9000000000}'::bigint[]) k GROUP BY k ORDER BY k;

-- Brier is summed over two classes too. A certain mistake costs 52 ln 2, and rounding is forgiven.
SELECT multiclass_brier_score(1, '{0.3,0.7}') AS two, multiclass_log_loss(0, '{0,1}') / ln(2) AS bits,
	multiclass_brier_score(1, '{-0.00005,1.00005}') AS rounded, multiclass_log_loss(0, '{0.5,0.45}') AS short;

-- Ranks need no probabilities. With one class no AUC is defined, and with no row nothing is.
SELECT multiclass_roc_auc(label, p) AS auc, top_k_accuracy(label, p, 1) AS top
FROM (VALUES (0, '{Infinity,-3}'::float8[]), (1, '{-2,7}')) v(label, p);
SELECT multiclass_roc_auc(label, p) AS auc, multiclass_average_precision(label, p) AS ap,
	multiclass_log_loss(label, p) FILTER (WHERE false) AS loss FROM t WHERE label = 0;

-- Every way to say the same: each must give the AUC, the weighted AUC, the log loss and top-1 above.
CREATE TYPE pg_temp.animal AS ENUM ('cat', 'dog', 'emu', 'fox');
CREATE DOMAIN pg_temp.position AS int;
CREATE FUNCTION pg_temp.results(arguments text) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
	result text;
BEGIN
	EXECUTE format($q$SELECT concat_ws(' ', multiclass_roc_auc(%1$s)::numeric(9, 6),
		multiclass_roc_auc(%1$s, 'weighted')::numeric(9, 6), multiclass_log_loss(%1$s)::numeric(9, 6),
		top_k_accuracy(%1$s, 1)::numeric(9, 6)) FROM t$q$, arguments) INTO result;
	RETURN result;
END $$;
SELECT pg_temp.results(arguments), count(*) FROM (
	SELECT format('label::%s, p::%s[]', l, p)
	FROM unnest('{smallint,int,bigint,real,float8,numeric,text,varchar,pg_temp.position}'::text[]) l,
		unnest('{float8,real,numeric}'::text[]) p
	UNION ALL
	SELECT format('(label + 1)::%s, p, ''{1,2,3,4}''%s', l, c)
	FROM unnest('{smallint,int,bigint,real,float8,numeric}'::text[]) l,
		unnest('{"",::smallint[],::int[],::bigint[],::real[],::float8[],::numeric[],::text}'::text[]) c
	UNION ALL
	SELECT format('name::%s, p, ''{cat, dog, emu, fox}''%s', l, c)
	FROM unnest('{text,varchar,char(5),name,pg_temp.animal}'::text[]) l,
		unnest('{"",::text[],::varchar[],::char(4)[],::pg_temp.animal[],::text}'::text[]) c
	UNION ALL VALUES
	('label + 9007199254740992, p, ''{9007199254740992,9007199254740993,9007199254740994,0}'''),
	('md5(name)::uuid, p, ARRAY[md5(''cat''), md5(''dog''), md5(''emu''), md5('''')]::uuid[]'),
	('label, (''[5:8]='' || p::text)::float8[]'),
	('name, CASE WHEN p[1] > 0.3 THEN p ELSE p[3:] || p[:2] END,
		CASE WHEN p[1] > 0.3 THEN ''{cat,dog,emu,fox}'' ELSE ARRAY[''emu'', ''fox'', ''cat'', ''dog''] END')
) calls (arguments) GROUP BY 1;

-- A boolean is position 0 or 1. Bare literals and untyped parameters resolve.
SELECT multiclass_brier_score(true, '{0.3,0.7}') AS position, multiclass_brier_score(true, '{0.7,0.3}', '{t,f}') AS named,
	multiclass_brier_score('b', '{0.3,0.7}', '{a,b}') AS bare, multiclass_brier_score(NULL, '{0.3,0.7}') AS missing;
PREPARE untyped AS SELECT multiclass_roc_auc(name::pg_temp.animal, p, $1), multiclass_roc_auc(label, p, $2) FROM t;
EXECUTE untyped('{cat,dog,emu,fox}', 'weighted');

-- A NULL argument or probability skips its row, but an array that only once held a NULL does not.
SELECT multiclass_brier_score(label, p, classes)
FROM (VALUES ('a', array_replace('{NULL,0.5}'::float8[], NULL, 0.5::float8), '{a,b}'::text[]), (NULL, '{1,0}', '{a,b}'),
	('b', NULL, '{a,b}'), ('b', '{1,NULL}', '{a,b}'), ('b', '{1,0}', NULL)) v(label, p, classes);

SELECT p, predicted_class(p) FROM (VALUES ('{0.2,0.7,0.1}'::float8[]), ('{0.5,0.5}'), ('[3:4]={-2,-1}'), ('{1,NULL}'), ('{}')) v(p);
SELECT predicted_class('{0.2,0.8}', '{cat, dog}') AS literal, predicted_class('{0.2,0.8}', ARRAY[4, 7]) + 1 AS number;

-- As float8 this label would be the other class. With either of the hint's casts it scores 2 * 0.8^2.
SELECT multiclass_brier_score(9007199254740993::numeric, '{0.2,0.8}', '{9007199254740993,9007199254740992}');
SELECT multiclass_brier_score(label::bigint, p, classes::bigint[]) AS bigints, multiclass_brier_score(label::text, p, classes::text[]) AS texts
FROM (VALUES (9007199254740993::numeric, '{0.2,0.8}'::float8[], '{9007199254740993,9007199254740992}'::numeric[])) v(label, p, classes);

SELECT multiclass_log_loss(label + 2, p) FROM t;
SELECT multiclass_roc_auc(label - 1, p) FROM t;
SELECT multiclass_roc_auc(name, p) FROM t;
SELECT multiclass_roc_auc(name::pg_temp.animal, p, 'weighted') FROM t;
SELECT top_k_accuracy('2', array_fill(0, '{11}'), 1);
SELECT multiclass_roc_auc(1, '{0.8}');
SELECT multiclass_roc_auc(0.5, '{0.8,0.2}');
SELECT multiclass_roc_auc(label, p, 'micro') FROM t;
SELECT multiclass_log_loss(label, p, 'weighted') FROM t;
SELECT multiclass_roc_auc(name, p, '{cat,dog,owl,fox}') FROM t;
SELECT multiclass_roc_auc(name, p, '{cat,dog,emu}') FROM t;
SELECT multiclass_roc_auc(name, p, '{cat,dog,emu,dog}') FROM t;
SELECT multiclass_roc_auc(name, p, '{cat,dog,emu,NULL}') FROM t;
SELECT multiclass_roc_auc(label, p, ARRAY['cat', 'dog', 'emu', 'fox']) FROM t;
SELECT multiclass_roc_auc(label, p, '{cat, dog, emu, fox}') FROM t;
SELECT multiclass_log_loss('a', '{1,0,0}', classes) FROM (VALUES ('{a,b,c}'::text[]), ('{b,a,b}')) v(classes);
SELECT multiclass_log_loss('a', '{1,0}', classes) FROM (VALUES ('{a,b}'::text[]), ('{a,c}')) v(classes);
SELECT multiclass_roc_auc('a', '{1,0}', classes) FROM (VALUES ('{a,b}'::text[]), ('{a,c}')) v(classes);
SELECT multiclass_log_loss(0, p) FROM (VALUES ('{1,0}'::float8[]), ('{1,0,0}')) v(p);
SELECT multiclass_roc_auc(0, p) FROM (VALUES ('{1,0}'::float8[]), ('{1,0,0}')) v(p);
SELECT top_k_accuracy(label, p, 0) FROM t;
SELECT top_k_accuracy(label, p, label + 1) FROM t;
SELECT multiclass_roc_auc(label, p, CASE label WHEN 0 THEN 'macro' ELSE 'weighted' END) FROM t;
SELECT multiclass_roc_auc(0, array_fill(0::float8, '{1000001}'));
SELECT top_k_accuracy(0, '{1}', array_fill(0::float8, '{1000001}'), 1);
