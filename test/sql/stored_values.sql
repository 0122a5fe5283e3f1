-- The text forms of both types, and what their input refuses.

SELECT v::confusion_matrix FROM (VALUES ('  v1 boolean{ tp=1,fp=0.5 , fn=0, tn=1e20 } '),
	('v1 number {10->-2=1, 9->9=2}'), ('v1 text {"b"->"say ""hi"", {x}"=1, ""->"b"=2}')) t (v);

-- No setting can cost a stored value its last bit.
SET extra_float_digits = -5;
SELECT make_confusion_matrix(0.1::float8 + 0.2, 0, 0, 0);
SELECT roc_auc(score_summary(l, s)::text::score_summary) FROM (VALUES (0, 0.3::float8), (1, 0.1::float8 + 0.2)) t (l, s);
RESET extra_float_digits;

-- At most 10 bytes for each score, whether they are scattered over all doubles or heavily tied.
SELECT pg_column_size(score_summary(g % 2, 2 ^ (g % 2000 - 1000) * sin(g))) <= 10 * 20000 AS scattered,
	pg_column_size(score_summary(g % 3 = 0, g % 1000 / 1000.0, 5000)) <= 10 * 1000 AS tied
FROM generate_series(1, 20000) g;

CREATE FUNCTION pg_temp.verdict(value text, type regtype, OUT sqlstate text, OUT detail text) LANGUAGE plpgsql AS $$
BEGIN
	EXECUTE format('SELECT %L::%s', value, type);
EXCEPTION WHEN OTHERS THEN
	GET STACKED DIAGNOSTICS verdict.sqlstate = RETURNED_SQLSTATE, detail = PG_EXCEPTION_DETAIL;
END $$;

SELECT v, sqlstate, left(detail, 50) AS detail
FROM (VALUES (''), ('v2 boolean {}'), ('v1 boolean {tp=1, fp=2, fn=3, tn=4'), ('v1 boolean {tp=0, fp=0, fn=0, tn=0}'),
	('v1 boolean {tp=-1, fp=2, fn=3, tn=4}'), ('v1 number {1->1=NaN}'), ('v1 number {1->1=1e301}'), ('v1 number {01->1=1}'),
	('v1 number {1->1=1, 1->1=2}'), ('v1 text {"a->"b"=1}'), ('v1 text {"a"->"b"=1} x')) t (v),
	pg_temp.verdict(v, 'confusion_matrix');

SELECT damage, sqlstate, detail
FROM (SELECT score_summary(g % 2, g)::text AS s FROM generate_series(1, 3) g) sound,
	LATERAL (VALUES ('none', ' ' || s || E'\n'), ('newer', overlay(s PLACING 'v2' FROM 1)), ('cut', left(s, -4)),
		('cut in a group', left(s, -1)), ('header only', split_part(s, '}', 1) || '}'),
		('edited header', replace(s, 'positives=2', 'positives=3')), ('one character', overlay(s PLACING 'z' FROM 80))) t (damage, v),
	pg_temp.verdict(v, 'score_summary');

SELECT 'nonsense'::score_summary;
