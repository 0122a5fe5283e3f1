SELECT name, md5(metrics_regression_send(s)), rmse(s) FROM regression_summaries ORDER BY name;
SELECT wape(rollup(s ORDER BY name)) FROM regression_summaries;
SELECT * FROM regression_report ORDER BY part;
