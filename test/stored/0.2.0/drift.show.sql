SELECT name, md5(metrics_feature_send(d)) FROM feature_distributions ORDER BY name;
SELECT md5(metrics_feature_send(rollup(d))) FROM feature_distributions WHERE name <> 'categories';
SELECT * FROM drift_report ORDER BY name;
