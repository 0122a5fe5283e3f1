-- The comparisons of the two types of version 0.1.0, which could not be merged or hashed in a join

-- ALTER OPERATOR can set these flags only from PostgreSQL 17 on. The statement runs as a superuser,
-- so its names are qualified, lest an operator in the extension's schema capture it.
@template complete_comparisons type
@bytea_comparison CREATE OR REPLACE | {type} | cmp | integer
@bytea_comparison CREATE OR REPLACE | {type} | eq | boolean
@bytea_comparison CREATE OR REPLACE | {type} | ne | boolean
@bytea_comparison CREATE OR REPLACE | {type} | lt | boolean
@bytea_comparison CREATE OR REPLACE | {type} | le | boolean
@bytea_comparison CREATE OR REPLACE | {type} | gt | boolean
@bytea_comparison CREATE OR REPLACE | {type} | ge | boolean
@hashing {type}
UPDATE pg_catalog.pg_operator SET oprcanmerge = true, oprcanhash = true
WHERE oid OPERATOR(pg_catalog.=) '=({type}, {type})'::pg_catalog.regoperator::pg_catalog.oid;

@end
@complete_comparisons confusion_matrix
@complete_comparisons score_summary
