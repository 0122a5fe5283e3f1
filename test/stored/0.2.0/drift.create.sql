-- Feature distributions of each kind, and a view that compares them.
CREATE TABLE feature_distributions (name text, d feature_distribution);
INSERT INTO feature_distributions
SELECT 'exact', feature_summary(nullif(i % 9, 0) / 7.0) FROM generate_series(1, 100) i
UNION ALL SELECT 'binned', feature_summary(i / 7.0, 0.5) FROM generate_series(-100, 5000) i
UNION ALL SELECT 'missing', feature_summary(NULL::float8)
UNION ALL SELECT 'categories', feature_summary(x) FROM unnest(ARRAY['café', '5" nail', E'a\\b\n', '', NULL]) x;
CREATE VIEW drift_report AS
SELECT name, drift(d, (SELECT feature_summary(i % 2) FROM generate_series(1, 50) i)) FROM feature_distributions
WHERE name <> 'categories';
