-- What has to be the same after the database of create.sql has been moved.
SET extra_float_digits = 1;
SELECT name, md5(metrics_summary_send(value)) FROM summaries ORDER BY name;
SELECT name, md5(metrics_matrix_send(value)) FROM matrices ORDER BY name;
SELECT * FROM report ORDER BY half;
SELECT * FROM rolling ORDER BY part;
REFRESH MATERIALIZED VIEW parts;
SELECT part, md5(metrics_summary_send(s)), cm FROM parts ORDER BY part;
