-- A heavy value has a bin of psi to itself. Each "expected" is the definition over the bins that move.
SET extra_float_digits = -3;
CREATE FUNCTION pg_temp.term(before float8, now float8) RETURNS float8 LANGUAGE sql
	RETURN (now - before) * ln(now / before);

-- A flag falls from 95% to 40%, whichever way it points and whatever a row weighs.
SELECT flag, w, psi(score_summary(false, CASE WHEN g <= 95 THEN flag ELSE 0 END, w),
		score_summary(false, CASE WHEN g <= 40 THEN flag ELSE 0 END, w)),
	pg_temp.term(0.95, 0.4) + pg_temp.term(0.05, 0.6) AS expected
FROM generate_series(1, 100) g, unnest('{-Infinity, -1, 1, Infinity}'::float8[]) flag, unnest('{0.001, 1}'::float8[]) w
GROUP BY 1, 2 ORDER BY 1, 2;

-- Zeros become a sentinel, or move a little up.
SELECT moved, psi(score_summary(false, CASE WHEN g <= 30 THEN 0 ELSE g END), score_summary(false, CASE WHEN g <= 30 THEN moved ELSE g END)),
	2 * pg_temp.term(0.3, 0.0001) AS expected
FROM generate_series(1, 100) g, unnest('{-999, 5e-324}'::float8[]) moved GROUP BY 1 ORDER BY 1;

-- A constant moves.
SELECT psi(score_summary(false, 5), score_summary(false, 4)), 2 * pg_temp.term(1, 0.0001) AS expected FROM generate_series(1, 2);

-- Exactly a bin's share is not heavy, nor is one row. So these moves stay within a bin.
SELECT psi(score_summary(false, g / 3, 0.1), score_summary(false, g / 3 - 0.05, 0.1)) AS fractions,
	psi(score_summary(false, g / 3), score_summary(false, g / 3 - 0.05)) AS counts
FROM generate_series(0, 29) g;
SELECT psi(score_summary(false, g), score_summary(false, g - 0.001)) AS lone_rows FROM generate_series(1, 3) g;

-- In a sketch a heavy value shares its bin with its neighbours, which differ from sample to sample.
SELECT psi(a, b) < 0.001 AS sketches, psi(exact, b) < 0.001 AS exact_and_sketch, psi(b, exact) < 0.001 AS sketch_and_exact, psi(a, moved) > 1 AS moved
FROM (SELECT score_sketch(false, x) FILTER (WHERE g % 2 = 0) AS a, score_sketch(false, x) FILTER (WHERE g % 2 = 1) AS b,
		score_summary(false, x) AS exact, score_sketch(false, CASE WHEN x = 5.01 THEN 4.9 ELSE x END) AS moved
	FROM generate_series(1, 40000) g, LATERAL (SELECT CASE WHEN g % 3 = 0 THEN 5.01 ELSE g / 4000.0::float8 END AS x) x) t;
