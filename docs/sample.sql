-- Simulated predictions for the demo and the manual's examples: 28 days of 1,000 cases each, scored
-- by two models. Hashes stand in for random numbers, so that every server makes the same rows.
CREATE TABLE predictions AS
WITH draws AS (
	SELECT id, array_agg((('x' || substr(md5(id::text), 1 + 6 * i, 6))::bit(24)::int + 0.5)::float8
		/ 2 ^ 24 ORDER BY i) AS u
	FROM generate_series(1, 28000) id, generate_series(0, 4) i
	GROUP BY id
), cases AS (
	SELECT id, u,
		date '2026-03-01' + (id - 1) / 1000 AS day,
		(ARRAY['web', 'mobile', 'store'])[1 + id % 3] AS segment,
		(ARRAY[1.9, 1.4, 0.9])[1 + id % 3] AS separation,
		u[1] < 0.28 AS label,
		sqrt(-2 * ln(u[2])) * cos(2 * pi() * u[3]) AS noise,
		sqrt(-2 * ln(u[4])) * cos(2 * pi() * u[5]) AS old_noise
	FROM draws
), logits AS (
	SELECT *, separation * (noise + separation * (label::int - 0.5)) + ln(0.28 / 0.72) AS logit
	FROM cases
)
SELECT id, day, segment, label,
	round((1 / (1 + exp(-logit)))::numeric, 4)::float8 AS score,
	round((1 / (1 + exp(-logit - old_noise)))::numeric, 4)::float8 AS old_score
FROM logits
ORDER BY id;
