-- Sketches: at most 4,096 bins, for scores of any range.
SET extra_float_digits = -3;

-- Up to 4,096 scores a sketch is exact. One more, and whole numbers from 4096 on go in pairs.
SELECT n, split_part(s::text, '}', 1) || '}' AS header, (summary_counts(s)).exact, roc_auc(s), (roc_auc_bounds(s)).*
FROM unnest(ARRAY[4096, 4097]) n,
	LATERAL (SELECT score_sketch(g % 2, 4096 + g) AS s FROM generate_series(0, n - 1) g) sketch;

-- Being a sketch and being exact are separate facts: exact parts, and a bounded whole.
CREATE TEMP TABLE halves AS
SELECT g % 2 AS half, score_sketch(g % 3 = 0, g) AS sketch, score_summary(g % 3 = 0, g) AS summary
FROM generate_series(1, 6000) g GROUP BY 1;
SELECT bool_and((summary_counts(sketch)).exact) AS parts_exact,
	(summary_counts(rollup(sketch))).distinct_scores <= 4096 AS bounded,
	(summary_counts(rollup(summary))).distinct_scores AS exact_scores,
	rollup(CASE half WHEN 0 THEN sketch ELSE summary END ORDER BY half)::text = rollup(sketch)::text AS sketch_first,
	rollup(CASE half WHEN 1 THEN sketch ELSE summary END ORDER BY half)::text = rollup(sketch)::text AS sketch_last,
	score_sketch(rollup(summary))::text = rollup(sketch)::text AS shrunk
FROM halves;

-- Rounding past 1 is no error where it shares the bin of 1. A bin that starts further out is.
SELECT log_loss(score_sketch(true, least(g / 5000.0, 1.00001))) > 0 AS rounded FROM generate_series(1, 5001) g;
SELECT log_loss(score_sketch(true, least(g / 5000.0, 1.01))) FROM generate_series(1, 5000) i, LATERAL (VALUES (i), (6000)) v (g);
SELECT calibration_error(score_sketch(true, g / 5000.0)) FROM generate_series(-1, 5000) g;

-- Simulated scores of many shapes, from one logit.
CREATE TEMP TABLE shapes AS
SELECT shape, label, score
FROM generate_series(1, 20000) g, LATERAL (SELECT g % 4 = 0, (g * 7919 % 20011 + 0.5::float8) / 20011) t (label, u),
	LATERAL (SELECT ln(u / (1 - u)) + 2 * label::int - 1) l (logit),
	LATERAL (VALUES ('probabilities', 1 / (1 + exp(-logit))), ('logits', logit), ('saturated', 1 / (1 + exp(-3 * logit))),
		('near 1', 1 - 1e-6 / (1 + exp(logit))), ('narrow', 0.5 + logit * 1e-9), ('all binades', sinh(50 * logit)),
		('many zeros', greatest(logit, 0)), ('infinite', CASE WHEN abs(logit) > 3 THEN logit * 'Infinity' ELSE logit END)
	) s (shape, score);
CREATE TEMP TABLE sketched AS
SELECT shape, score_sketch(label, score) AS s, roc_auc(label, score) AS auc,
	score_sketch(label, score ORDER BY score)::text = score_sketch(label, score ORDER BY score DESC)::text AS any_order
FROM shapes GROUP BY shape;

SELECT shape, any_order, (summary_counts(s)).distinct_scores BETWEEN 2049 AND 4096 AS lowest_level,
	auc BETWEEN lower AND upper AS holds_auc, upper - lower < 0.002 AS tight, s::text::score_summary::text = s::text AS valid
FROM sketched, roc_auc_bounds(s) ORDER BY shape;

-- A sketch's thresholds give exactly their counts on the raw rows.
SELECT count(*) > 100 AS tried, bool_and((tp, fp) = (raw_tp, raw_fp)) AS exact
FROM sketched k, pr_curve(s, 15),
	LATERAL (SELECT count(*) FILTER (WHERE label), count(*) FILTER (WHERE NOT label)
		FROM shapes WHERE shape = k.shape AND score >= threshold) raw (raw_tp, raw_fp);
