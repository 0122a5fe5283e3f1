-- Regression summaries, plain, undefined in part and scaled, and a view of their aggregates.
CREATE TABLE regression_rows AS SELECT i % 3 AS part, i % 7 AS y, i % 5 + 0.1 AS p FROM generate_series(1, 200) i;
CREATE TABLE regression_summaries (name text, s regression_summary UNIQUE);
INSERT INTO regression_summaries
SELECT 'plain', regression_summary(1e9 + y, 1e9 + p) FROM regression_rows
UNION ALL SELECT 'undefined', regression_summary(y, p - 3, p) FROM regression_rows
UNION ALL SELECT 'scaled', regression_summary(y * 1e200, p * 1e200) FROM regression_rows;
CREATE VIEW regression_report AS
SELECT part, mae(y, p)::real, r2_score(regression_summary(y, p, 2))::real, pinball_loss(y, p, 0.9)::real
FROM regression_rows GROUP BY part;
