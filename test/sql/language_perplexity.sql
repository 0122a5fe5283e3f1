-- Perplexity and cross-entropy.
\pset null NULL
SET extra_float_digits = -3;

-- One of eight equal guesses is 3 bits.
SELECT perplexity(ln(0.125)), cross_entropy_bits(ln(0.125)), cross_entropy(ln(0.125));

-- Pooled by token: a loss of 3 on one token and of 1 on three is 1.5 nats, however it is grouped.
SELECT cross_entropy(-loss * n, n), perplexity(-loss * n, n), exp(1.5::float8) AS by_definition
FROM (VALUES (3, 1), (1, 3)) t(loss, n);
SELECT cross_entropy(-loss) FROM unnest(ARRAY[3, 1, 1, 1]) loss;

-- NULLs and empty sequences are skipped.
SELECT cross_entropy(log_prob, n), cross_entropy(log_prob, n) FILTER (WHERE n = 0) AS no_tokens
FROM (VALUES (-4::real, 2::bigint), (NULL, 5), (-9, NULL), (0, 0)) t(log_prob, n);

-- Rounding noise above 0, an overflow, and an impossible token.
SELECT log_prob, cross_entropy(log_prob), perplexity(log_prob)
FROM unnest('{1e-6, 0, -1000, -Infinity}'::float8[]) log_prob, generate_series(1, 2)
GROUP BY log_prob ORDER BY log_prob DESC;

SELECT perplexity(0.25);
SELECT perplexity(1.1e-6);
SELECT perplexity('NaN');
SELECT perplexity(-1, -1);
SELECT perplexity(-1, 2.5);
SELECT perplexity(-1, 9007199254740994);
