-- Merging summaries and matrices.
SET extra_float_digits = -3;

-- The AUC of two days is not the mean of their AUCs.
CREATE TEMP TABLE daily AS
SELECT day, score_summary(l, s) AS s
FROM (VALUES (1, 0, 0.1), (1, 1, 0.2), (2, 0, 0.3), (2, 1, 0.4), (3, 0, 0.9), (4, NULL, 0.5)) t (day, l, s) GROUP BY day;
SELECT avg(roc_auc(s)), roc_auc(rollup(s)) FROM daily WHERE day <= 2;

-- Days of one class still add up, and days without rows are skipped.
SELECT day, roc_auc(s) AS alone, roc_auc(rollup(s) OVER (ORDER BY day RANGE 1 PRECEDING)) AS two_days,
	roc_auc(rollup(s) OVER (ORDER BY day)) AS so_far
FROM daily ORDER BY day;
SELECT rollup(s) IS NULL AS no_summary, rollup(NULL::confusion_matrix) IS NULL AS no_matrix FROM daily WHERE day = 4;

-- Equal summaries are equal values, so DISTINCT drops a day that was loaded twice.
SELECT rollup(DISTINCT s) = (SELECT rollup(s) FROM daily) AS once, rollup(s) <> rollup(DISTINCT s) AS twice,
	rollup(DISTINCT confusion_at(s, 0.2))
FROM daily, generate_series(1, 2);

CREATE TEMP TABLE matrices (name text, cm confusion_matrix);
INSERT INTO matrices VALUES ('boolean', 'v1 boolean {tp=1, fp=2, fn=3, tn=4}'), ('zero', 'v1 number {0->1=10}'),
	('minus', 'v1 number {-1->-1=20}'), ('yes', 'v1 text {"Yes"->"yes"=100}'), ('tf', 'v1 text {"t"->"f"=200}'),
	('pets', 'v1 text {"cat"->"dog"=1}');
PREPARE merged (text[]) AS SELECT rollup(cm ORDER BY array_position($1, name)) FROM matrices WHERE name = ANY ($1);

-- A boolean matrix merges with any binary ones, wherever it comes.
EXECUTE merged('{boolean, zero, minus, yes, tf}');
EXECUTE merged('{tf, minus, yes, zero, boolean}');
EXECUTE merged('{zero, minus}');
EXECUTE merged('{yes, pets}');
EXECUTE merged('{zero, yes}');
EXECUTE merged('{pets, boolean}');
