-- The measures of one query, without ties.
\pset null NULL
SET extra_float_digits = -3;

CREATE TEMP TABLE candidates (query text, relevance int, score float8);
INSERT INTO candidates VALUES
	('perfect', 2, 9), ('perfect', 1, 8), ('perfect', 0, 7),
	-- Relevant at ranks 2 and 4: AP is (1/2 + 2/4) / 2.
	('late', 0, 9), ('late', 1, 8), ('late', -1, 7), ('late', 3, 6),
	-- Relevant at ranks 1 and 3, and two more that were never retrieved: AP is (1 + 2/3) / 4.
	('partial', 1, 3), ('partial', NULL, 2), ('partial', 1, 1),
	('partial', 1, NULL), ('partial', 1, NULL),
	('none retrieved', 1, NULL), ('none retrieved', 0, 1),
	('none relevant', 0, 1), ('none relevant', NULL, 2),
	('all NULL', NULL, NULL),
	-- The lowest score is still retrieved.
	('infinite', 0, 'Infinity'), ('infinite', 0, -1e308), ('infinite', 1, '-Infinity');

SELECT query, first_relevant_rank(relevance, score), reciprocal_rank(relevance, score),
	ranked_average_precision(relevance, score), ndcg(relevance, score)
FROM candidates GROUP BY query ORDER BY query;

SELECT query, reciprocal_rank_at_k(relevance, score, 2) AS rr,
	success_at_k(relevance, score, 2) AS success, precision_at_k(relevance, score, 2) AS precision,
	recall_at_k(relevance, score, 2) AS recall, average_precision_at_k(relevance, score, 2) AS ap,
	ndcg_at_k(relevance, score, 2) AS ndcg
FROM candidates GROUP BY query ORDER BY query;

-- Precision divides by k even where the list is shorter.
SELECT k, precision_at_k(relevance, score, k), recall_at_k(relevance, score, k)
FROM candidates, unnest(ARRAY[1, 10, 9223372036854775807]) k
WHERE query = 'partial' GROUP BY k ORDER BY k;

-- The size of the gains does not matter: each is 1 / log2(3).
SELECT gain, ndcg(gain * hit, score)
FROM unnest('{5e-324, 0.5, 1e280}'::float8[]) gain, (VALUES (0, 2), (1, 1)) t(hit, score)
GROUP BY gain ORDER BY gain;

-- No rows, and rows skipped for a NULL k.
SELECT ndcg(relevance, score) FILTER (WHERE false), success_at_k(relevance, score, NULL)
FROM candidates;
