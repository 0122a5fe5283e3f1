-- The unbiased estimator of pass@k.
\pset null NULL
SET extra_float_digits = -3;

-- Two of five samples pass: 1 - C(3, k) / C(5, k). The NULL is one of the three failures.
SELECT k, pass_at_k(passed, k)
FROM unnest('{t,f,NULL,t,f}'::boolean[]) passed, generate_series(1, 6) k GROUP BY k ORDER BY k;

SELECT pass_at_k(false, 1) AS none, pass_at_k(NULL, 1) AS crashed, pass_at_k('t', '1') AS literals,
	pass_at_k(true, NULL) AS no_k, pass_at_k(true, 1) FILTER (WHERE false) AS no_rows,
	pass_at_k(true, 9223372036854775807) AS too_few;

-- Against the factorials, for every count of passes and every k.
SELECT count(*) AS cases, count(*) FILTER (WHERE abs(ours - CASE WHEN 30 - passes < k THEN 1
		ELSE 1 - factorial(30 - passes)::numeric(60, 20) * factorial(30 - k)
			/ (factorial(30 - passes - k) * factorial(30)) END) < 1e-15) AS equal
FROM (SELECT passes, k, pass_at_k(sample <= passes, k) AS ours
	FROM generate_series(0, 30) passes, generate_series(1, 30) k, generate_series(1, 30) sample
	GROUP BY passes, k) estimates;

-- A rare pass keeps its digits: with one it is k / n.
SELECT pass_at_k(i = 1, 3) = 3 / 100000::float8 AS exact FROM generate_series(1, 100000) i;

SELECT pass_at_k(true, 0);
SELECT pass_at_k(true, k) FROM generate_series(1, 2) k;
