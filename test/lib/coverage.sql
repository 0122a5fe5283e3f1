-- A seeded simulation of the intervals and tests, for test/t/coverage.t and bench/coverage.py.
--
-- Samples are drawn with replacement from a simulated population, so the true value of a metric is
-- its value in that population. Models a and b are equally good, since every case also occurs with
-- their outputs swapped. Model c is worse.

-- "share" is that of the rarest class.
CREATE TABLE settings (setting text, size int, share float8, clustered boolean, place int,
	least_coverage float8, most_coverage float8, least_alarms float8, most_alarms float8);
INSERT INTO settings VALUES
	('5 positives', 100, 0.05, false, 1, 0.87, 1, 0, 0.07),
	('200 rows', 200, 0.15, false, 2, 0.91, 1, 0, 0.07),
	('2,000 rows', 2000, 0.25, false, 3, 0.93, 0.97, 0.03, 0.07),
	('100 users', 100, 0.15, true, 4, 0.92, 1, 0, 0.07);

-- A variant's models are spread from "low" to "high". With "few_mistakes", fewer than 20 of some
-- kind are expected even in the largest sample.
CREATE TABLE variants (population text, variant text, low float8, high float8, few_mistakes boolean);
INSERT INTO variants VALUES
	('binary', 'weak', 0.3, 1.3, false), -- the distance of the classes, in standard deviations
	('binary', 'strong', 1.5, 3, false),
	('binary', 'near-perfect', 3.5, 5, true),
	('binary', 'ties', 0.5, 2.5, false),
	('multiclass', 'weak', -0.3, 0.8, false), -- the normal quantile of the share that is right
	('multiclass', 'near-perfect', 1.6, 2.4, true),
	('regression', 'normal errors', 0.3, 2, false), -- the size of the errors
	('regression', 'skewed errors', 0.5, 1, false), -- the deviation of their logarithm
	('texts', 'weak', -0.8, 0.3, false), -- the normal quantile of the share of wrong words
	('texts', 'near-perfect', -2.6, -1.8, false);

-- In these expressions, %1$s and %2$s are models.
CREATE TABLE families (family text, population text, summary text, paired text);
INSERT INTO families VALUES
	('binary classes', 'binary', 'confusion_matrix(label, %1$s_flag)', 'compare_classes(label, %1$s_flag, %2$s_flag)'),
	('scores', 'binary', 'score_summary(label, %1$s)', 'compare_scores(label, %1$s, %2$s)'),
	('five classes', 'multiclass', 'confusion_matrix(label, %1$s)', 'compare_classes(label, %1$s, %2$s)'),
	('regression', 'regression', 'regression_summary(label, %1$s)', 'compare_regressions(label, %1$s, %2$s)'),
	('texts', 'texts', NULL, 'compare_texts(label, %1$s, %2$s)');

CREATE FUNCTION normal() RETURNS float8 LANGUAGE sql
	RETURN sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random());
CREATE FUNCTION logistic(x float8) RETURNS float8 LANGUAGE sql IMMUTABLE RETURN 1 / (1 + exp(-x));

-- The standard normal draws behind a case: y for its truth, and one for each model's mistake, which
-- correlate at 0.7. A user has 1 to 19 cases, and half of the variance of every draw is the user's.
CREATE FUNCTION draws(units int, clustered boolean)
RETURNS TABLE (unit int, y float8, ea float8, eb float8, ec float8) LANGUAGE sql AS $$
	WITH users AS MATERIALIZED (
		SELECT u, CASE WHEN clustered THEN 1 + u % 19 ELSE 1 END AS cases, sqrt(0.5 * clustered::int) AS part,
			sqrt(1 - 0.5 * clustered::int) AS rest, normal() AS y, normal() AS e, normal() AS a, normal() AS b, normal() AS c
		FROM generate_series(0, units / 2 - 1) u
	), cases AS MATERIALIZED (
		SELECT u, part * y + rest * normal() AS y, sqrt(0.7::float8) * (part * e + rest * normal()) AS e,
			sqrt(0.3::float8) * (part * a + rest * normal()) AS a, sqrt(0.3::float8) * (part * b + rest * normal()) AS b,
			sqrt(0.3::float8) * (part * c + rest * normal()) AS c
		FROM users, generate_series(1, cases))
	SELECT 2 * u, y, e + a, e + b, e + c FROM cases UNION ALL SELECT 2 * u + 1, y, e + b, e + a, e + c FROM cases
$$;

-- A calibrated probability. With ties it takes a handful of values.
CREATE FUNCTION probability(label boolean, noise float8, distance float8, share float8, ties boolean)
RETURNS float8 LANGUAGE sql IMMUTABLE
RETURN logistic(ln(share / (1 - share)) + distance * CASE WHEN ties
	THEN round(noise + distance * (label::int - 0.5::float8)) ELSE noise + distance * (label::int - 0.5::float8) END);

-- A wrong class is one of the two next ones.
CREATE FUNCTION predicted(label int, noise float8, edge float8) RETURNS int LANGUAGE sql IMMUTABLE
RETURN CASE WHEN noise < edge THEN label ELSE (label + 1 + (noise * 1000)::int % 2 * sign(noise)::int) % 5 END;

CREATE FUNCTION forecast(actual float8, noise float8, size float8, skewed boolean) RETURNS float8 LANGUAGE sql IMMUTABLE
RETURN actual + CASE WHEN skewed THEN exp(size * noise) - 1 ELSE size * noise END;

-- A sentence of 4 to 11 words, of which some are replaced or dropped. "noise" makes it harder.
CREATE FUNCTION sentence(y float8, noise float8, edge float8) RETURNS text LANGUAGE sql IMMUTABLE AS $$
	SELECT string_agg(CASE WHEN luck > logistic(1.7 * (edge + noise / 2)) THEN word WHEN i % 3 > 0 THEN reverse(word) END, ' ')
	FROM generate_series(1, 4 + abs(hashfloat8(y) % 8)) i, to_hex(256 + abs(hashfloat8(y + i) % 3000)) word,
		abs(hashfloat8(noise + i) / 2147483648::float8) luck
$$;

-- The query for the cases of a population, from the table "drawn".
CREATE FUNCTION cases(v variants, strength float8, share float8) RETURNS text LANGUAGE sql
RETURN format(CASE v.population
	WHEN 'binary' THEN $$
		SELECT *, a >= sqrt(%2$s) / 1.5 AS a_flag, b >= sqrt(%2$s) / 1.5 AS b_flag, c >= sqrt(%2$s) / 1.5 AS c_flag
		FROM (SELECT unit, rank < %2$s AS label, probability(rank < %2$s, ea, %1$s, %2$s, %3$L) AS a,
			probability(rank < %2$s, eb, %1$s, %2$s, %3$L) AS b, probability(rank < %2$s, ec, 0.8 * %1$s, %2$s, %3$L) AS c
			FROM drawn OFFSET 0) scored $$
	WHEN 'multiclass' THEN $$
		SELECT unit, label, predicted(label, ea, %1$s) AS a, predicted(label, eb, %1$s) AS b, predicted(label, ec, %1$s - 0.3) AS c
		FROM drawn, width_bucket(rank, ARRAY[least(%2$s, 0.15), 0.3, 0.45, 0.65]::float8[]) label $$
	WHEN 'regression' THEN $$
		SELECT unit, label, forecast(label, ea, %1$s, %3$L) AS a, forecast(label, eb, %1$s, %3$L) AS b,
			forecast(label, ec, 1.1 * %1$s, %3$L) AS c
		FROM (SELECT *, 10 * exp(y / 3) AS label FROM drawn) actual $$
	WHEN 'texts' THEN $$
		SELECT unit, sentence(y, 0, -99) AS label, sentence(y, ea, %1$s) AS a, sentence(y, eb, %1$s) AS b,
			sentence(y, ec, %1$s + 0.2) AS c
		FROM drawn $$
	END, strength || '::float8', share || '::float8', v.variant IN ('ties', 'skewed errors'));

-- A trial is a sample that has an interval or a test, and a hit is a covered truth or a false alarm.
CREATE UNLOGGED TABLE outcomes (family text, variant text, setting text, metric text, measure text, hits bigint, trials bigint);

-- Draws samples of one family from the table "population", and records what their intervals did.
CREATE PROCEDURE sample_family(f families, variant text, s settings) LANGUAGE plpgsql AS $proc$
DECLARE
	summary_a text := format(f.summary, 'a');
	source text := 'population';
	single text := coalesce(summary_a, 'evaluate_texts(label, a)');
	estimates text := CASE WHEN f.summary IS NULL OR s.clustered THEN 'unnest(single)' ELSE 'evaluate(single)' END;
	equal text := format(f.paired, 'a', 'b');
	unequal text := format(f.paired, 'a', 'c');
	unpaired text := 'SELECT c.* FROM (SELECT single, lag(single) OVER (ORDER BY sample) FROM samples) s, compare(single, lag) c';
BEGIN
	EXECUTE format('CREATE TEMP TABLE truth AS SELECT metric, a, difference FROM unnest((SELECT %s FROM population))', unequal);
	IF s.clustered THEN
		source := format('(SELECT unit, %s AS a, %s AS b, %s AS c FROM population GROUP BY unit)',
			summary_a, format(f.summary, 'b'), format(f.summary, 'c'));
		single := 'evaluate_clustered(a)';
		equal := 'compare_clustered(a, b)';
		unequal := 'compare_clustered(a, c)';
		unpaired := $$SELECT (unnest(compare_clustered(CASE WHEN sample % 2 = 0 THEN a END, CASE WHEN sample % 2 = 1 THEN a END))).*
			FROM chosen GROUP BY sample / 2$$;
	ELSIF f.summary IS NULL THEN
		unpaired := 'SELECT NULL::text AS metric, NULL::float8 AS p_value';
	END IF;

	EXECUTE format($$
		WITH chosen AS (SELECT * FROM picks JOIN %s p USING (unit)),
		samples AS MATERIALIZED (SELECT sample, %s AS single, %s AS equal, %s AS unequal FROM chosen GROUP BY sample)
		INSERT INTO outcomes SELECT $1, $2, $3, metric, measure, count(*) FILTER (WHERE hit), count(hit) FROM (
			SELECT metric, 'coverage' AS measure, t.a BETWEEN lower AND upper AS hit FROM samples, %s e JOIN truth t USING (metric)
			UNION ALL SELECT metric, 'difference', t.difference BETWEEN lower AND upper
				FROM samples, unnest(unequal) c JOIN truth t USING (metric)
			UNION ALL SELECT metric, 'paired', p_value < 0.05 FROM samples, unnest(equal)
			UNION ALL SELECT metric, 'unpaired', p_value < 0.05 FROM (%s) u) o
		GROUP BY metric, measure HAVING count(hit) > 0 $$, source, single, equal, unequal, estimates, unpaired)
	USING f.family, variant, s.setting;
	DROP TABLE truth;
END
$proc$;

-- Each variant gets so many models, each with a population of so many rows and so many samples.
-- The largest setting takes fewer samples, and texts fewer still, as they cost the most.
CREATE PROCEDURE simulate(models int, population_rows int, samples int, large_samples int) LANGUAGE plpgsql AS $$
DECLARE
	s settings;
	v variants;
	f families;
	units int;
BEGIN
	PERFORM setseed(0.5), set_config('jit', 'off', false), set_config('work_mem', '256MB', false),
		set_config('max_parallel_workers_per_gather', '0', false), set_config('temp_buffers', '256MB', false);
	FOR s IN SELECT * FROM settings ORDER BY place LOOP
		FOR v IN SELECT * FROM variants
			WHERE (population IN ('binary', 'multiclass') OR s.size > 100 OR s.clustered) AND NOT (population = 'texts' AND s.clustered)
		LOOP
			units := population_rows / CASE WHEN s.clustered OR v.population = 'texts' THEN 5 ELSE 1 END;
			FOR model IN 1 .. models LOOP
				CREATE TEMP TABLE drawn AS SELECT *, percent_rank() OVER (ORDER BY y) AS rank FROM draws(units, s.clustered);
				EXECUTE 'CREATE TEMP TABLE population AS ' || cases(v, v.low + (v.high - v.low) * (model - 0.5) / models, s.share);
				CREATE TEMP TABLE picks AS SELECT sample, floor(random() * units)::int AS unit
				FROM generate_series(0, CASE WHEN s.size > 200 THEN large_samples ELSE samples END
					/ CASE WHEN v.population = 'texts' THEN 3 ELSE 1 END - 1) sample, generate_series(1, s.size);
				FOR f IN SELECT * FROM families WHERE population = v.population LOOP
					CALL sample_family(f, v.variant, s);
				END LOOP;
				DROP TABLE drawn, population, picks;
				COMMIT;
			END LOOP;
		END LOOP;
	END LOOP;
END
$$;

-- The rate of each metric, averaged over a variant's models, and the bounds that it should keep.
-- Both models have the same prevalence, which can therefore raise no paired alarm.
CREATE VIEW rates AS
SELECT place, setting, family, variant, metric, measure, sum(hits)::float8 / sum(trials) AS rate, sum(trials) AS trials,
	CASE WHEN measure IN ('coverage', 'difference') THEN least_coverage WHEN few_mistakes THEN 0 ELSE least_alarms END AS at_least,
	CASE WHEN measure IN ('paired', 'unpaired') THEN most_alarms WHEN few_mistakes THEN 1 ELSE most_coverage END AS at_most
FROM outcomes JOIN settings USING (setting) JOIN families USING (family) JOIN variants USING (population, variant)
WHERE NOT (metric = 'prevalence' AND measure IN ('paired', 'difference'))
GROUP BY place, setting, family, variant, metric, measure, at_least, at_most;

-- Rates that are beyond their bounds by more than so many of their own standard errors.
CREATE FUNCTION shortfalls(errors float8) RETURNS SETOF rates LANGUAGE sql AS $$
	SELECT * FROM rates
	WHERE rate < at_least - errors * sqrt(at_least * (1 - at_least) / trials)
		OR rate > at_most + errors * sqrt(at_most * (1 - at_most) / trials)
	ORDER BY place, family, variant, measure, metric
$$;
