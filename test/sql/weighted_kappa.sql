-- Weighted kappa. Nobody gave grade 3, and it still counts.
SET extra_float_digits = -3;
CREATE TEMP TABLE grades (label, pred) AS
VALUES (1, 1), (2, 4), (4, 4), (4, 5), (5, 5), (2, 1), (1, 2), (5, 4), (5, 1), (NULL, 2), (1, NULL);

-- The definition: 1 minus the mean cost of the rows over that of all pairs of a label and a prediction.
WITH known AS (SELECT * FROM grades WHERE label + pred IS NOT NULL)
SELECT weights, weighted_kappa(label, pred, weights) AS aggregate, weighted_kappa(confusion_matrix(label, pred), weights) AS function,
	1 - avg(abs(label - pred) ^ power) / (SELECT avg(abs(a.label - b.pred) ^ power) FROM known a, known b) AS expected
FROM grades, (VALUES ('Quadratic', 2), ('linear', 1)) w (weights, power) GROUP BY weights, power ORDER BY power;

-- It is quadratic by default, and the same in every type, at any place and scale, and under equal weights.
SELECT DISTINCT unnest(ARRAY[weighted_kappa(label, pred), weighted_kappa(label::int2, pred::int2), weighted_kappa(label::int8, pred::int8),
	weighted_kappa(label::int2, pred, 'quadratic'), weighted_kappa(label::int2, pred::int2, 'quadratic'),
	weighted_kappa(label::int8, pred::int8, 'quadratic'), weighted_kappa(label::float4, pred::numeric),
	weighted_kappa(3 - label, 3 - pred), weighted_kappa(label + 1e30, pred + 1e30), weighted_kappa(label * 1e200, pred * 1e200),
	weighted_kappa(confusion_matrix(label, pred, 1e298)), weighted_kappa(confusion_matrix(label, pred, 1e-300))])::text AS kappa
FROM grades;
SELECT weighted_kappa(label + 9e18::int8, pred + 9e18::int8) OVER () AS in_a_window FROM grades LIMIT 1;

-- With two grades there is one distance, so it is Cohen's kappa.
SELECT weighted_kappa(label > 2, pred > 2), weighted_kappa(label > 2, pred > 2, 'linear'),
	weighted_kappa(sign(label - 3), sign(pred - 3)), cohen_kappa(label > 2, pred > 2)
FROM grades;

-- Undefined for one grade, and for no rows.
SELECT weighted_kappa(4, 4), weighted_kappa(1, 1), weighted_kappa(1, NULL::int), weighted_kappa(1, 2, NULL), weighted_kappa(1, 2);

SELECT weighted_kappa(label::text, pred::text) FROM grades;
SELECT weighted_kappa(label, pred + 0.5) FROM grades;
SELECT weighted_kappa(label, pred, 'cubic') FROM grades;
SELECT weighted_kappa(label, pred, CASE WHEN label = 1 THEN 'linear' ELSE 'quadratic' END) FROM grades;
