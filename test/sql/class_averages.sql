-- Matrices of several classes.
SET extra_float_digits = -3;
CREATE TEMP TABLE pets (label, pred) AS
VALUES ('cat', 'cat'), ('cat', 'dog'), ('dog', 'dog'), ('owl', 'cat');
SELECT confusion_matrix(label, pred) AS cm FROM pets \gset

SELECT * FROM confusion_cells(:'cm');
SELECT * FROM classification_report(:'cm');

-- The owl is never predicted and counts 0: macro F1 is (1/2 + 2/3 + 0) / 3.
SELECT average, precision_score(label, pred, average), recall(label, pred, average),
	f1(label, pred, average), jaccard(label, pred, average)
FROM pets, unnest('{macro, MICRO, Weighted}'::text[]) average GROUP BY 1 ORDER BY lower(average);
SELECT f1(cm, average => 'macro'), fbeta(cm, 1, 'macro'), dice(cm, 'macro')
FROM CAST(:'cm' AS confusion_matrix) cm;

-- With 4 rows, 2 right, and totals (2, 1, 1) and (2, 2, 0): 2 / sqrt(80), and 2 / 10.
SELECT accuracy(label, pred), balanced_accuracy(label, pred), mcc(label, pred), cohen_kappa(label, pred)
FROM pets;

-- A class that is only predicted counts in a macro average, but not in balanced accuracy.
SELECT recall(label, pred, 'macro'), balanced_accuracy(label, pred)
FROM (VALUES (2, 2), (2, 3)) t (label, pred);

-- A binary matrix has four cells, but only the classes that occur enter an average.
SELECT * FROM confusion_cells((SELECT confusion_matrix(true, true)));
SELECT f1(true, true, 'macro');

-- Probabilities in an array.
SELECT label, predicted_class(p, classes), class_probability(label, p, classes)
FROM (VALUES ('dog', '{0.2, 0.7, 0.1}'::float8[]), ('owl', '{0.4, 0.4, 0.2}'), ('cat', '{NULL, 0.5, 0.5}')) t (label, p),
	CAST('{cat, dog, owl}' AS text[]) classes;
SELECT class_probability(2::smallint, ARRAY[0.25, 0.75], ARRAY[1, 2]), predicted_class('{}', '{}'::int[]);

SELECT f1(label, pred) FROM pets;
SELECT specificity(g, g) FROM generate_series(1, 12) g;
SELECT f1(label, pred, 'mean') FROM pets;
SELECT f1(label, pred, CASE label WHEN 'cat' THEN 'macro' ELSE 'micro' END) FROM pets;
SELECT class_probability('emu'::text, '{0.5, 0.5}', ARRAY['cat', 'dog']);
SELECT predicted_class('{0.5, 0.5}', ARRAY['cat']);
SELECT predicted_class('{{0.5}, {0.5}}', ARRAY['cat', 'dog']);
SELECT predicted_class('{0.5, NaN}', ARRAY['cat', 'dog']);

-- The limit on classes.
SELECT accuracy(g, g) FROM generate_series(1, 100000) g;
SELECT accuracy(g, g) FROM generate_series(1, 100001) g;

-- Cells keep their counts when they outgrow one table: each of these 62,500 has two rows.
SELECT count(*) AS cells, min(n), max(n)
FROM confusion_cells((SELECT confusion_matrix(g % 250, g / 250 % 250) FROM generate_series(1, 125000) g));
