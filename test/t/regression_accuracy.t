# Regression summaries against their definitions in exact arithmetic, and against published values.
use strict;
use warnings;

use Database;
use Test::More;

my $db = Database->create('regression_accuracy');

# Every value is a multiple of 2^-16, so that it is the same as a float8 and as a numeric.
$db->query(<<'END');
CREATE TABLE exact AS
SELECT shape, i, y, y + e AS p, w FROM generate_series(1, 700) i,
	LATERAL (SELECT ((hashint8extended(i, 1) & 65535) + 1) * 0.0000152587890625, (hashint8extended(i, 2) & 65535) * 0.0000152587890625) draws (u, v),
	LATERAL (VALUES
		('plain', 10 * u, v - 0.5, 1),
		('near 1e9', 1e9 + u, v - 0.5, 1),
		('biased by 1e9', u, 1e9 + v, 1 + i % 3),
		('a trend near 1e9', 1e9 + i + u, v * i, v + 0.5),
		('an outlier first', CASE i WHEN 1 THEN 1e6 ELSE u END, CASE i WHEN 1 THEN 1e5 ELSE v END, 1),
		('a light outlier first', CASE i WHEN 1 THEN 1e10 ELSE u END, v, CASE i WHEN 1 THEN 1e-25 ELSE 1 END),
		('a weight that needs a scale', u + 1, v, CASE i WHEN 300 THEN 1e-70 ELSE 2 END),
		('growth of every size', u - 0.5, floor(1.03 ^ i) * v, 1)) shapes (shape, y, e, w);
CREATE TABLE rows AS SELECT shape, i, y::float8, p::float8, w::float8 FROM exact;

CREATE TABLE terms AS
SELECT shape, i, round(w, 100) AS w, name, round(x, 60) AS x
FROM exact, LATERAL (SELECT round(p - y, 60)) error (e), ln(round(1 + e / (1 + y), 28)) l,
	LATERAL (VALUES ('error', e), ('absolute_error', abs(e)), ('squared_error', e * e), ('actual', y), ('absolute_actual', abs(y)),
		('percentage_error', abs(e) / abs(y)), ('symmetric_error', 2 * abs(e) / (abs(y) + abs(p))),
		('squared_log_error', l * l)) t (name, x);
CREATE TABLE distances AS
SELECT *, round(x - sum(w * x) OVER term / sum(w) OVER term, 45) AS d FROM terms WINDOW term AS (PARTITION BY shape, name);

-- "size" is what an odd moment's rounding is measured against.
CREATE TABLE defined AS
SELECT shape, name, sum(w) AS weight, sum(w * x) AS total, sum(w * d * d) AS m2, sum(w * d * d * d) AS m3, sum(w * abs(d * d * d)) AS size
FROM distances GROUP BY shape, name;
CREATE TABLE defined_mixed AS
SELECT shape, place, sum(w * product) AS moment, sum(w * abs(product)) AS size
FROM (SELECT shape, w, array_agg(d ORDER BY name) FROM distances WHERE name ~ '^(a|squared_e)' GROUP BY shape, i, w) t (shape, w, d),
	LATERAL (SELECT d[2], d[1], d[4], d[3]) named (a, b, q, y),
	unnest(ARRAY[a * b, a * a * b, a * b * b, q * y, q * y * y, y * y * y * y]) WITH ORDINALITY products (product, place)
GROUP BY shape, place;
END

my $serial = 'SET max_parallel_workers_per_gather = 0;';
my $whole  = 'SELECT shape, regression_summary(y, p, w) AS s FROM %s GROUP BY shape';
my $pieces = 'SELECT shape, rollup(s) AS s FROM (SELECT shape, regression_summary(y, p, w)::text::regression_summary AS s
	FROM rows GROUP BY shape, %s) pieces GROUP BY shape';
my %ways = (
	'in order'    => [ $serial, sprintf $whole, 'rows' ],
	'backwards'   => [ $serial, sprintf $whole, '(TABLE rows ORDER BY i DESC OFFSET 0) t' ],
	'sorted'      => [ $serial, sprintf $whole, '(TABLE rows ORDER BY y OFFSET 0) t' ],
	'rollup of 7' => [ $serial, sprintf $pieces, 'i / 101' ],
	'row by row'  => [ $serial, sprintf $pieces, 'i' ],
	'in a window' => [ $serial, 'SELECT * FROM (SELECT shape, i, regression_summary(y, p, w) OVER (PARTITION BY shape ORDER BY i) AS s
		FROM rows) t WHERE i = 700' ],
	'parallel' => [ 'SET parallel_setup_cost = 0; SET parallel_tuple_cost = 0; SET min_parallel_table_scan_size = 0;',
		sprintf $whole, 'rows' ]);

like($db->query("$ways{parallel}[0] EXPLAIN $ways{parallel}[1]"), qr/Finalize.*Gather/s, 'the parallel plan is one');
for my $way (sort keys %ways)
{
	my ($settings, $query) = @{ $ways{$way} };

	is($db->query(<<"END"), '172|', "every moment and metric to 1e-12, $way");
$settings CREATE TEMP TABLE got AS $query;
SELECT count(*), string_agg(shape || ': ' || name, ', ') FILTER (WHERE is_close IS NOT TRUE) FROM (
	SELECT shape, name, abs(f[1]::numeric - total) <= 1e-12 * abs(total) AND abs(f[2]::numeric - m2) <= 1e-12 * m2
		AND abs(f[3]::numeric - m3) <= 1e-12 * size
	FROM got JOIN defined USING (shape),
		regexp_match(s::text, ' ' || name || '=\\(sum=(-?[0-9.]+(?:e.[0-9]+)?)[^,]*, m2=([^,]*), m3=([^)]*)') f
	UNION ALL
	SELECT shape, 'mixed ' || place,
		abs(split_part(substring(s::text FROM 'mixed=\\((.*)\\)'), ',', place::int)::numeric - moment) <= 1e-12 * size
	FROM got JOIN defined_mixed USING (shape)
	UNION ALL
	SELECT shape, metric, abs(value - definition) <= 1e-12 * definition
	FROM got JOIN (SELECT shape, max(weight), array_agg(total ORDER BY name), array_agg(m2 ORDER BY name) FROM defined GROUP BY shape)
			d (shape, n, total, m2) USING (shape),
		LATERAL (VALUES ('mae', mae(s), total[2] / n), ('rmse', rmse(s), sqrt(total[6] / n)), ('mape', mape(s), total[5] / n),
			('wape', wape(s), total[2] / total[1]), ('smape', smape(s), total[8] / n), ('rmsle', rmsle(s), sqrt(total[7] / n)),
			('r2', 2 - r2_score(s), 1 + total[6] / m2[3]), ('explained', 2 - explained_variance(s), 1 + m2[4] / m2[3])) m (metric, value, definition)
) checks (shape, name, is_close)
-- Errors near 1e9 have squares and ratios that differ only in the last half of a double's digits.
WHERE shape <> 'biased by 1e9' OR name NOT IN ('squared_error', 'symmetric_error', 'mixed 4', 'mixed 5')
END
}

# A row's influence is found by nudging its weight. The standard errors have the factor n / (n - 1).
is($db->query(<<'END'), '32|t|t', 'standard errors follow from the influences, for rows and for units');
CREATE FUNCTION evaluated(s regression_summary) RETURNS TABLE (metric text, value float8) LANGUAGE sql AS $$
	VALUES ('mae', mae(s)), ('mse', mse(s)), ('rmse', rmse(s)), ('r2_score', r2_score(s)), ('mean_error', mean_error(s)),
		('mape', mape(s)), ('wape', wape(s)), ('smape', smape(s)) $$;
CREATE TABLE few AS
SELECT shift, unit, i, (y + shift) * unit AS y, (p + shift) * unit AS p
FROM rows, (VALUES (-3, 1), (1e9, 1), (-3, 2 ^ 150), (-3, 2 ^ -150)) sizes (shift, unit) WHERE shape = 'plain' AND i <= 40;
SELECT count(*), bool_and(abs(by_rows.std_error / nudged - 1) < 1e-5), bool_and(abs(by_units.std_error / nudged - 1) < 1e-5)
FROM (SELECT shift, unit, metric, sqrt(sum(((more.value - less.value) / 0.002) ^ 2) * 40 / 39) AS nudged
		FROM (SELECT shift, unit, regression_summary(y, p, 1 + 0.001 * (i = j)::int), regression_summary(y, p, 1 - 0.001 * (i = j)::int)
			FROM few, generate_series(1, 40) j GROUP BY shift, unit, j) t (shift, unit, heavier, lighter),
			evaluated(heavier) more JOIN evaluated(lighter) less USING (metric)
		GROUP BY shift, unit, metric) by_weights
	JOIN (SELECT shift, unit, (evaluate(regression_summary(y, p))).* FROM few GROUP BY shift, unit) by_rows USING (shift, unit, metric)
	JOIN (SELECT shift, unit, (unnest(evaluate_clustered(s))).*
		FROM (SELECT shift, unit, regression_summary(y, p) AS s FROM few GROUP BY shift, unit, i) t GROUP BY shift, unit) by_units
		USING (shift, unit, metric);
END

is($db->query(<<'END'), '100', 'the metrics and the summary share one state');
CREATE SEQUENCE evaluations;
CREATE FUNCTION counted(y int) RETURNS int STABLE LANGUAGE plpgsql AS 'BEGIN PERFORM nextval(''evaluations''); RETURN y; END';
CREATE TABLE shared AS
SELECT mae(counted(i), 1), r2_score(counted(i), 1), smape(counted(i), 1), rmsle(counted(i), 1), regression_summary(counted(i), 1)
FROM generate_series(1, 100) i;
SELECT currval('evaluations');
END

# Sorted groups reuse one address, and a window reads several states in turn.
is($db->query(<<'END'), "t\nt", 'no group or frame is given the result of another');
SET enable_hashagg = off;
SELECT bool_and(mae = g) FROM (SELECT i / 3, mae(0, i / 3) FROM generate_series(0, 29) i GROUP BY 1) t (g);
SELECT bool_and(a = (i + 1) / 2.0 AND b = i AND c = i - 0.5 * least(i - 1, 1)) FROM (
	SELECT i, mae(0, i) OVER growing, max_error(i, 0) OVER growing, mae(0, i) OVER (ORDER BY i ROWS 1 PRECEDING)
	FROM generate_series(1, 600) i WINDOW growing AS (ORDER BY i)) t (i, a, b, c);
END

SKIP:
{
	my $data = $ENV{METRICS_DATA} or skip 'METRICS_DATA is not set', 1;

	is($db->query(<<"END"), '7|t', 'the solubility of 316 compounds, against scikit-learn');
CREATE TABLE solubility (y float8, p float8);
CREATE TABLE expected (metric text, args text, value float8, source text);
\\copy solubility FROM '$data/solubility/solubility.csv' CSV HEADER
\\copy expected FROM '$data/solubility/expected.csv' CSV HEADER
SELECT count(*) FILTER (WHERE abs((to_jsonb(ours) ->> metric)::float8 - value) < 1e-12), bool_and(mape IS NULL)
FROM expected, (SELECT mae(y, p), mse(y, p), rmse(y, p), r2_score(y, p), explained_variance(y, p), max_error(y, p),
	mape(y, p), pinball_loss(y, p, 0.9) FROM solubility) ours
END
}

done_testing();
