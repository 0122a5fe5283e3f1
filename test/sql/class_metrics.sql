-- The formulas of a binary matrix, on counts that can be checked by hand.
SET extra_float_digits = -3;
CREATE TEMP TABLE screening (label, pred, n) AS
VALUES (true, true, 100), (false, true, 10), (true, false, 5), (false, false, 50);

SELECT confusion_matrix(label, pred, n) FROM screening;
SELECT (confusion_counts(confusion_matrix(label, pred))).* FROM screening, generate_series(1, n);

-- Each metric beside its definition.
SELECT metric, value, abs(value - definition) < 1e-15 AS agrees
FROM binary_report((SELECT confusion_matrix(label, pred, n) FROM screening)) WITH ORDINALITY
FULL JOIN (VALUES ('tp', 100), ('fp', 10), ('fn', 5), ('tn', 50),
	('accuracy', 150 / 165.0), ('error_rate', 15 / 165.0),
	('balanced_accuracy', (100 / 105.0 + 50 / 60.0) / 2),
	('mcc', (100 * 50 - 10 * 5) / sqrt(110 * 105 * 60 * 55)),
	('cohen_kappa', 2.0 * (100 * 50 - 10 * 5) / (110 * 60 + 105 * 55)),
	('precision_score', 100 / 110.0), ('recall', 100 / 105.0), ('f1', 200 / 215.0),
	('jaccard', 100 / 115.0), ('specificity', 50 / 60.0), ('npv', 50 / 55.0),
	('false_positive_rate', 10 / 60.0), ('false_negative_rate', 5 / 105.0),
	('false_discovery_rate', 10 / 110.0), ('prevalence', 105 / 165.0),
	('selection_rate', 110 / 165.0), ('youden_index', 100 / 105.0 - 10 / 60.0)
) d (metric, definition) USING (metric)
ORDER BY ordinality;

-- F-beta runs from precision, 10/11, through 500/530 to recall, 20/21.
SELECT beta, fbeta(make_confusion_matrix(100, 10, 5, 50), beta)
FROM unnest('{0, 1e-200, 1, 2, 1e200, Infinity}'::float8[]) beta;

-- A metric is NULL exactly where its formula divides by zero.
SELECT cm, f1(cm), precision_score(cm), recall(cm), specificity(cm), fbeta(cm, 2), accuracy(cm),
	mcc(cm), cohen_kappa(cm)
FROM (VALUES (0, 0, 0, 2), (0, 1, 1, 0), (0, 0, 1, 3), (2, 0, 0, 0), (1, 3, 0, 0)) c (tp, fp, fn, tn),
	make_confusion_matrix(tp, fp, fn, tn) cm;

-- No counted rows.
SELECT f1(true, true) IS NULL AS no_rows WHERE false;
SELECT f1(label, pred, weight) IS NULL AND confusion_matrix(label, pred, weight) IS NULL AS skipped
FROM (VALUES (NULL, true, 1), (true, NULL, 1), (true, true, NULL), (true, true, 0)) t (label, pred, weight);
SELECT make_confusion_matrix(0, 0, 0, 0) IS NULL AS no_counts, f1(1, NULL) IS NULL AS bare_null;

-- Scaling all weights changes nothing, from the smallest to the largest.
SELECT scale, f1(cm), mcc(cm), cohen_kappa(cm), f1(cm, 'weighted')
FROM unnest('{1, 1e-305, 1e297}'::float8[]) scale,
	make_confusion_matrix(100 * scale, 10 * scale, 5 * scale, 50 * scale) cm;

-- A huge class does not swallow the others: MCC and kappa tend to 3/4.
SELECT mcc(cm), cohen_kappa(cm), recall(cm) FROM make_confusion_matrix(3, 1, 1, 1e250) cm;

-- Wilson's interval. Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263, 0 to 0.1611 for 0 of 20.
SELECT k, n, proportion, round(lower::numeric, 4) AS lower, round(upper::numeric, 4) AS upper
FROM (VALUES (81, 263), (0, 20), (20, 20), (0, 0)) t (k, n), proportion_ci(k, n);

SELECT proportion_ci(5, 4);
SELECT proportion_ci(1.5, 4);
SELECT proportion_ci(1, 4, level => 95);
SELECT fbeta(make_confusion_matrix(1, 1, 1, 1), -1);
SELECT make_confusion_matrix(1, -2, 1, 1);
