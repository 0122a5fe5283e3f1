\echo Use "CREATE EXTENSION metrics" to load this file. \quit

-- Every function is written in C: a body in SQL would be open to search_path capture.
-- Functions named metrics_... support the aggregates and types, and are not for calling.

-- The two stored types, and the rows that functions return

CREATE TYPE confusion_matrix;
CREATE FUNCTION metrics_matrix_in(cstring) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_matrix_in' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_in(cstring) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_out(confusion_matrix) RETURNS cstring
	AS 'MODULE_PATHNAME', 'metrics_matrix_out' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_out(confusion_matrix) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_recv(internal) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_matrix_recv' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_recv(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_send(confusion_matrix) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_matrix_send' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_send(confusion_matrix) IS 'Support function of metrics';

CREATE TYPE confusion_matrix (
	INPUT = metrics_matrix_in, OUTPUT = metrics_matrix_out,
	RECEIVE = metrics_matrix_recv, SEND = metrics_matrix_send,
	INTERNALLENGTH = VARIABLE, ALIGNMENT = double, STORAGE = extended
);
COMMENT ON TYPE confusion_matrix IS 'The weight of each pair of actual and predicted class';

CREATE FUNCTION metrics_stored_eq(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_eq' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_eq(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR = (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_eq,
	COMMUTATOR = =, NEGATOR = <>,
	RESTRICT = eqsel, JOIN = eqjoinsel
);
COMMENT ON OPERATOR = (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_ne(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_ne' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_ne(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR <> (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_ne,
	COMMUTATOR = <>, NEGATOR = =,
	RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR <> (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_lt(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_lt' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_lt(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR < (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_lt,
	COMMUTATOR = >, NEGATOR = >=,
	RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR < (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_le(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_le' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_le(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR <= (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_le,
	COMMUTATOR = >=, NEGATOR = >,
	RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR <= (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_gt(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_gt' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_gt(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR > (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_gt,
	COMMUTATOR = <, NEGATOR = <=,
	RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR > (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_ge(confusion_matrix, confusion_matrix) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_ge' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_ge(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR >= (
	LEFTARG = confusion_matrix, RIGHTARG = confusion_matrix, FUNCTION = metrics_stored_ge,
	COMMUTATOR = <=, NEGATOR = <,
	RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR >= (confusion_matrix, confusion_matrix) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_cmp(confusion_matrix, confusion_matrix) RETURNS integer
	AS 'MODULE_PATHNAME', 'metrics_stored_cmp' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_cmp(confusion_matrix, confusion_matrix) IS 'Support function of metrics';

CREATE OPERATOR CLASS confusion_matrix_ops DEFAULT FOR TYPE confusion_matrix USING btree AS
	OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
	FUNCTION 1 metrics_stored_cmp(confusion_matrix, confusion_matrix);
COMMENT ON OPERATOR CLASS confusion_matrix_ops USING btree IS 'Orders values by their bytes';
COMMENT ON OPERATOR FAMILY confusion_matrix_ops USING btree IS 'Orders values by their bytes';

CREATE TYPE score_summary;
CREATE FUNCTION metrics_summary_in(cstring) RETURNS score_summary
	AS 'MODULE_PATHNAME', 'metrics_summary_in' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_summary_in(cstring) IS 'Support function of metrics';

CREATE FUNCTION metrics_summary_out(score_summary) RETURNS cstring
	AS 'MODULE_PATHNAME', 'metrics_summary_out' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_summary_out(score_summary) IS 'Support function of metrics';

CREATE FUNCTION metrics_summary_recv(internal) RETURNS score_summary
	AS 'MODULE_PATHNAME', 'metrics_summary_recv' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_summary_recv(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_summary_send(score_summary) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_summary_send' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_summary_send(score_summary) IS 'Support function of metrics';

CREATE TYPE score_summary (
	INPUT = metrics_summary_in, OUTPUT = metrics_summary_out,
	RECEIVE = metrics_summary_recv, SEND = metrics_summary_send,
	INTERNALLENGTH = VARIABLE, ALIGNMENT = double, STORAGE = extended
);
COMMENT ON TYPE score_summary IS 'The positive and negative weight at each score, or in each bin';

CREATE FUNCTION metrics_stored_eq(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_eq' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_eq(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR = (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_eq,
	COMMUTATOR = =, NEGATOR = <>,
	RESTRICT = eqsel, JOIN = eqjoinsel
);
COMMENT ON OPERATOR = (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_ne(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_ne' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_ne(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR <> (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_ne,
	COMMUTATOR = <>, NEGATOR = =,
	RESTRICT = neqsel, JOIN = neqjoinsel
);
COMMENT ON OPERATOR <> (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_lt(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_lt' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_lt(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR < (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_lt,
	COMMUTATOR = >, NEGATOR = >=,
	RESTRICT = scalarltsel, JOIN = scalarltjoinsel
);
COMMENT ON OPERATOR < (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_le(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_le' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_le(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR <= (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_le,
	COMMUTATOR = >=, NEGATOR = >,
	RESTRICT = scalarlesel, JOIN = scalarlejoinsel
);
COMMENT ON OPERATOR <= (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_gt(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_gt' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_gt(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR > (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_gt,
	COMMUTATOR = <, NEGATOR = <=,
	RESTRICT = scalargtsel, JOIN = scalargtjoinsel
);
COMMENT ON OPERATOR > (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_ge(score_summary, score_summary) RETURNS boolean
	AS 'MODULE_PATHNAME', 'metrics_stored_ge' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_ge(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR >= (
	LEFTARG = score_summary, RIGHTARG = score_summary, FUNCTION = metrics_stored_ge,
	COMMUTATOR = <=, NEGATOR = <,
	RESTRICT = scalargesel, JOIN = scalargejoinsel
);
COMMENT ON OPERATOR >= (score_summary, score_summary) IS 'Compares two values by their bytes';

CREATE FUNCTION metrics_stored_cmp(score_summary, score_summary) RETURNS integer
	AS 'MODULE_PATHNAME', 'metrics_stored_cmp' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_stored_cmp(score_summary, score_summary) IS 'Support function of metrics';

CREATE OPERATOR CLASS score_summary_ops DEFAULT FOR TYPE score_summary USING btree AS
	OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
	FUNCTION 1 metrics_stored_cmp(score_summary, score_summary);
COMMENT ON OPERATOR CLASS score_summary_ops USING btree IS 'Orders values by their bytes';
COMMENT ON OPERATOR FAMILY score_summary_ops USING btree IS 'Orders values by their bytes';


CREATE TYPE confusion_counts_result AS (tp float8, fp float8, fn float8, tn float8);
COMMENT ON TYPE confusion_counts_result IS 'The four counts of a binary confusion matrix';

CREATE TYPE proportion_ci_result AS (proportion float8, lower float8, upper float8);
COMMENT ON TYPE proportion_ci_result IS 'A proportion and its confidence interval';

CREATE TYPE summary_counts_result AS (positives float8, negatives float8, distinct_scores bigint, exact boolean);
COMMENT ON TYPE summary_counts_result IS 'What a score summary holds';

CREATE TYPE roc_auc_ci_result AS (auc float8, lower float8, upper float8, std_error float8);
COMMENT ON TYPE roc_auc_ci_result IS 'An AUC and its confidence interval';

CREATE TYPE roc_auc_bounds_result AS (lower float8, upper float8);
COMMENT ON TYPE roc_auc_bounds_result IS 'Bounds that are certain to hold the exact AUC';

CREATE TYPE roc_auc_test_result AS (auc_a float8, auc_b float8, difference float8, std_error float8, z float8, p_value float8, lower float8, upper float8);
COMMENT ON TYPE roc_auc_test_result IS 'A test of the difference between two AUCs';

-- Predicted classes

CREATE FUNCTION metrics_classes_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_classes_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_classes_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_classes_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_step(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_step(internal, "any", "any") IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_weighted_step(internal, "any", "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_weighted_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_weighted_step(internal, "any", "any", float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_averaged_step(internal, "any", "any", text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_averaged_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_averaged_step(internal, "any", "any", text) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_inverse(internal, "any", "any") RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_inverse' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_inverse(internal, "any", "any") IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_weighted_inverse(internal, "any", "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_weighted_inverse' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_weighted_inverse(internal, "any", "any", float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_classes_averaged_inverse(internal, "any", "any", text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_classes_averaged_inverse' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_classes_averaged_inverse(internal, "any", "any", text) IS 'Support function of metrics';


CREATE FUNCTION metrics_confusion_matrix_final(internal) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_confusion_matrix_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_confusion_matrix_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE confusion_matrix(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_confusion_matrix_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_confusion_matrix_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE confusion_matrix(label "any", pred "any") IS 'Counts each pair of actual and predicted class';

CREATE AGGREGATE confusion_matrix(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_confusion_matrix_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_confusion_matrix_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE confusion_matrix(label "any", pred "any", weight float8) IS 'Counts each pair of actual and predicted class';


CREATE FUNCTION metrics_matrix_rollup_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_matrix_rollup_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_matrix_rollup_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_rollup_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_matrix_rollup_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_rollup_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_rollup_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_matrix_rollup_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_rollup_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_rollup_step(internal, confusion_matrix) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_matrix_rollup_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_matrix_rollup_step(internal, confusion_matrix) IS 'Support function of metrics';

CREATE FUNCTION metrics_matrix_rollup_final(internal) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_matrix_rollup_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_matrix_rollup_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE rollup(cm confusion_matrix) (
	SFUNC = metrics_matrix_rollup_step, STYPE = internal, SSPACE = 1024,
	COMBINEFUNC = metrics_matrix_rollup_combine,
	SERIALFUNC = metrics_matrix_rollup_serialize, DESERIALFUNC = metrics_matrix_rollup_deserialize,
	FINALFUNC = metrics_matrix_rollup_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE rollup(cm confusion_matrix) IS 'Merges confusion matrices into the matrix of all their rows';


CREATE FUNCTION metrics_accuracy_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_accuracy_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_accuracy_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE accuracy(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE accuracy(label "any", pred "any") IS 'Share of rows whose class is predicted right';

CREATE AGGREGATE accuracy(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE accuracy(label "any", pred "any", weight float8) IS 'Share of rows whose class is predicted right';

CREATE FUNCTION accuracy(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_accuracy' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION accuracy(cm confusion_matrix) IS 'Share of rows whose class is predicted right';

CREATE AGGREGATE accuracy_score(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE accuracy_score(label "any", pred "any") IS 'Same as accuracy';

CREATE AGGREGATE accuracy_score(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE accuracy_score(label "any", pred "any", weight float8) IS 'Same as accuracy';

CREATE FUNCTION accuracy_score(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_accuracy' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION accuracy_score(cm confusion_matrix) IS 'Same as accuracy';

CREATE FUNCTION metrics_error_rate_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_error_rate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_error_rate_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE error_rate(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_error_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_error_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE error_rate(label "any", pred "any") IS 'Share of rows whose class is predicted wrong';

CREATE AGGREGATE error_rate(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_error_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_error_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE error_rate(label "any", pred "any", weight float8) IS 'Share of rows whose class is predicted wrong';

CREATE FUNCTION error_rate(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_error_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION error_rate(cm confusion_matrix) IS 'Share of rows whose class is predicted wrong';

CREATE FUNCTION metrics_balanced_accuracy_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_balanced_accuracy_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_balanced_accuracy_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE balanced_accuracy(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_balanced_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_balanced_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE balanced_accuracy(label "any", pred "any") IS 'Mean recall of the classes';

CREATE AGGREGATE balanced_accuracy(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_balanced_accuracy_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_balanced_accuracy_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE balanced_accuracy(label "any", pred "any", weight float8) IS 'Mean recall of the classes';

CREATE FUNCTION balanced_accuracy(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_balanced_accuracy' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION balanced_accuracy(cm confusion_matrix) IS 'Mean recall of the classes';

CREATE FUNCTION metrics_mcc_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_mcc_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_mcc_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE mcc(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_mcc_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_mcc_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE mcc(label "any", pred "any") IS 'Matthews correlation coefficient';

CREATE AGGREGATE mcc(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_mcc_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_mcc_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE mcc(label "any", pred "any", weight float8) IS 'Matthews correlation coefficient';

CREATE FUNCTION mcc(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_mcc' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION mcc(cm confusion_matrix) IS 'Matthews correlation coefficient';

CREATE FUNCTION metrics_cohen_kappa_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_cohen_kappa_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_cohen_kappa_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE cohen_kappa(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_cohen_kappa_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_cohen_kappa_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE cohen_kappa(label "any", pred "any") IS 'Cohen''s kappa: agreement beyond chance';

CREATE AGGREGATE cohen_kappa(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_cohen_kappa_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_cohen_kappa_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE cohen_kappa(label "any", pred "any", weight float8) IS 'Cohen''s kappa: agreement beyond chance';

CREATE FUNCTION cohen_kappa(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_cohen_kappa' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION cohen_kappa(cm confusion_matrix) IS 'Cohen''s kappa: agreement beyond chance';


CREATE FUNCTION metrics_precision_score_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_precision_score_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_precision_score_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE precision_score(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE precision_score(label "any", pred "any") IS 'Precision: tp / (tp + fp)';

CREATE AGGREGATE precision_score(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE precision_score(label "any", pred "any", weight float8) IS 'Precision: tp / (tp + fp)';

CREATE AGGREGATE precision_score(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE precision_score(label "any", pred "any", average text) IS 'Precision: tp / (tp + fp)';

CREATE FUNCTION precision_score(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_precision_score' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION precision_score(cm confusion_matrix, average text) IS 'Precision: tp / (tp + fp)';

CREATE AGGREGATE ppv(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE ppv(label "any", pred "any") IS 'Same as precision_score';

CREATE AGGREGATE ppv(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE ppv(label "any", pred "any", weight float8) IS 'Same as precision_score';

CREATE AGGREGATE ppv(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_precision_score_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_precision_score_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE ppv(label "any", pred "any", average text) IS 'Same as precision_score';

CREATE FUNCTION ppv(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_precision_score' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION ppv(cm confusion_matrix, average text) IS 'Same as precision_score';

CREATE FUNCTION metrics_recall_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_recall_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_recall_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE recall(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall(label "any", pred "any") IS 'Recall: tp / (tp + fn)';

CREATE AGGREGATE recall(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall(label "any", pred "any", weight float8) IS 'Recall: tp / (tp + fn)';

CREATE AGGREGATE recall(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall(label "any", pred "any", average text) IS 'Recall: tp / (tp + fn)';

CREATE FUNCTION recall(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_recall' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION recall(cm confusion_matrix, average text) IS 'Recall: tp / (tp + fn)';

CREATE AGGREGATE recall_score(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall_score(label "any", pred "any") IS 'Same as recall';

CREATE AGGREGATE recall_score(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall_score(label "any", pred "any", weight float8) IS 'Same as recall';

CREATE AGGREGATE recall_score(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall_score(label "any", pred "any", average text) IS 'Same as recall';

CREATE FUNCTION recall_score(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_recall' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION recall_score(cm confusion_matrix, average text) IS 'Same as recall';

CREATE AGGREGATE sensitivity(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE sensitivity(label "any", pred "any") IS 'Same as recall';

CREATE AGGREGATE sensitivity(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE sensitivity(label "any", pred "any", weight float8) IS 'Same as recall';

CREATE AGGREGATE sensitivity(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_recall_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE sensitivity(label "any", pred "any", average text) IS 'Same as recall';

CREATE FUNCTION sensitivity(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_recall' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION sensitivity(cm confusion_matrix, average text) IS 'Same as recall';

CREATE FUNCTION metrics_f1_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_f1_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_f1_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE f1(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1(label "any", pred "any") IS 'F1 score: 2 tp / (2 tp + fp + fn)';

CREATE AGGREGATE f1(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1(label "any", pred "any", weight float8) IS 'F1 score: 2 tp / (2 tp + fp + fn)';

CREATE AGGREGATE f1(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1(label "any", pred "any", average text) IS 'F1 score: 2 tp / (2 tp + fp + fn)';

CREATE FUNCTION f1(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION f1(cm confusion_matrix, average text) IS 'F1 score: 2 tp / (2 tp + fp + fn)';

CREATE AGGREGATE f1_score(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1_score(label "any", pred "any") IS 'Same as f1';

CREATE AGGREGATE f1_score(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1_score(label "any", pred "any", weight float8) IS 'Same as f1';

CREATE AGGREGATE f1_score(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE f1_score(label "any", pred "any", average text) IS 'Same as f1';

CREATE FUNCTION f1_score(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION f1_score(cm confusion_matrix, average text) IS 'Same as f1';

CREATE AGGREGATE dice(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE dice(label "any", pred "any") IS 'Same as f1';

CREATE AGGREGATE dice(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE dice(label "any", pred "any", weight float8) IS 'Same as f1';

CREATE AGGREGATE dice(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_f1_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE dice(label "any", pred "any", average text) IS 'Same as f1';

CREATE FUNCTION dice(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION dice(cm confusion_matrix, average text) IS 'Same as f1';

CREATE FUNCTION metrics_jaccard_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_jaccard_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_jaccard_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE jaccard(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_jaccard_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_jaccard_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE jaccard(label "any", pred "any") IS 'Jaccard index: tp / (tp + fp + fn)';

CREATE AGGREGATE jaccard(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_jaccard_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_jaccard_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE jaccard(label "any", pred "any", weight float8) IS 'Jaccard index: tp / (tp + fp + fn)';

CREATE AGGREGATE jaccard(label "any", pred "any", average text) (
	SFUNC = metrics_classes_averaged_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_jaccard_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_averaged_step, MINVFUNC = metrics_classes_averaged_inverse, MSTYPE = internal, MFINALFUNC = metrics_jaccard_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE jaccard(label "any", pred "any", average text) IS 'Jaccard index: tp / (tp + fp + fn)';

CREATE FUNCTION jaccard(cm confusion_matrix, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_jaccard' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION jaccard(cm confusion_matrix, average text) IS 'Jaccard index: tp / (tp + fp + fn)';


CREATE FUNCTION metrics_specificity_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_specificity_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_specificity_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE specificity(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_specificity_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_specificity_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE specificity(label "any", pred "any") IS 'Specificity: tn / (tn + fp)';

CREATE AGGREGATE specificity(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_specificity_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_specificity_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE specificity(label "any", pred "any", weight float8) IS 'Specificity: tn / (tn + fp)';

CREATE FUNCTION specificity(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_specificity' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION specificity(cm confusion_matrix) IS 'Specificity: tn / (tn + fp)';

CREATE FUNCTION metrics_npv_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_npv_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_npv_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE npv(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_npv_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_npv_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE npv(label "any", pred "any") IS 'Negative predictive value: tn / (tn + fn)';

CREATE AGGREGATE npv(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_npv_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_npv_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE npv(label "any", pred "any", weight float8) IS 'Negative predictive value: tn / (tn + fn)';

CREATE FUNCTION npv(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_npv' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION npv(cm confusion_matrix) IS 'Negative predictive value: tn / (tn + fn)';

CREATE FUNCTION metrics_false_positive_rate_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_positive_rate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_false_positive_rate_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE false_positive_rate(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_positive_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_positive_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_positive_rate(label "any", pred "any") IS 'False positive rate: fp / (fp + tn)';

CREATE AGGREGATE false_positive_rate(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_positive_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_positive_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_positive_rate(label "any", pred "any", weight float8) IS 'False positive rate: fp / (fp + tn)';

CREATE FUNCTION false_positive_rate(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_positive_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION false_positive_rate(cm confusion_matrix) IS 'False positive rate: fp / (fp + tn)';

CREATE FUNCTION metrics_false_negative_rate_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_negative_rate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_false_negative_rate_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE false_negative_rate(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_negative_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_negative_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_negative_rate(label "any", pred "any") IS 'False negative rate: fn / (fn + tp)';

CREATE AGGREGATE false_negative_rate(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_negative_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_negative_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_negative_rate(label "any", pred "any", weight float8) IS 'False negative rate: fn / (fn + tp)';

CREATE FUNCTION false_negative_rate(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_negative_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION false_negative_rate(cm confusion_matrix) IS 'False negative rate: fn / (fn + tp)';

CREATE FUNCTION metrics_false_discovery_rate_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_discovery_rate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_false_discovery_rate_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE false_discovery_rate(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_discovery_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_discovery_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_discovery_rate(label "any", pred "any") IS 'False discovery rate: fp / (fp + tp)';

CREATE AGGREGATE false_discovery_rate(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_false_discovery_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_false_discovery_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE false_discovery_rate(label "any", pred "any", weight float8) IS 'False discovery rate: fp / (fp + tp)';

CREATE FUNCTION false_discovery_rate(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_false_discovery_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION false_discovery_rate(cm confusion_matrix) IS 'False discovery rate: fp / (fp + tp)';

CREATE FUNCTION metrics_prevalence_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_prevalence_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_prevalence_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE prevalence(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_prevalence_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_prevalence_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE prevalence(label "any", pred "any") IS 'Share of rows that are positive';

CREATE AGGREGATE prevalence(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_prevalence_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_prevalence_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE prevalence(label "any", pred "any", weight float8) IS 'Share of rows that are positive';

CREATE FUNCTION prevalence(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_prevalence' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION prevalence(cm confusion_matrix) IS 'Share of rows that are positive';

CREATE FUNCTION metrics_selection_rate_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_selection_rate_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_selection_rate_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE selection_rate(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_selection_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_selection_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE selection_rate(label "any", pred "any") IS 'Share of rows that are predicted positive';

CREATE AGGREGATE selection_rate(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_selection_rate_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_selection_rate_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE selection_rate(label "any", pred "any", weight float8) IS 'Share of rows that are predicted positive';

CREATE FUNCTION selection_rate(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_selection_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION selection_rate(cm confusion_matrix) IS 'Share of rows that are predicted positive';

CREATE FUNCTION metrics_youden_index_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_youden_index_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_youden_index_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE youden_index(label "any", pred "any") (
	SFUNC = metrics_classes_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_youden_index_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_step, MINVFUNC = metrics_classes_inverse, MSTYPE = internal, MFINALFUNC = metrics_youden_index_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE youden_index(label "any", pred "any") IS 'Youden''s J: sensitivity + specificity - 1';

CREATE AGGREGATE youden_index(label "any", pred "any", weight float8) (
	SFUNC = metrics_classes_weighted_step, STYPE = internal, SSPACE = 256,
	COMBINEFUNC = metrics_classes_combine,
	SERIALFUNC = metrics_classes_serialize, DESERIALFUNC = metrics_classes_deserialize,
	FINALFUNC = metrics_youden_index_final, FINALFUNC_MODIFY = READ_ONLY,
	MSFUNC = metrics_classes_weighted_step, MINVFUNC = metrics_classes_weighted_inverse, MSTYPE = internal, MFINALFUNC = metrics_youden_index_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);
COMMENT ON AGGREGATE youden_index(label "any", pred "any", weight float8) IS 'Youden''s J: sensitivity + specificity - 1';

CREATE FUNCTION youden_index(cm confusion_matrix) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_youden_index' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION youden_index(cm confusion_matrix) IS 'Youden''s J: sensitivity + specificity - 1';


CREATE FUNCTION fbeta(cm confusion_matrix, beta float8, average text DEFAULT 'binary') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_fbeta' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION fbeta(cm confusion_matrix, beta float8, average text) IS 'F-beta score, in which recall counts beta times as much';

CREATE FUNCTION confusion_counts(cm confusion_matrix) RETURNS confusion_counts_result
	AS 'MODULE_PATHNAME', 'metrics_confusion_counts' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100;
COMMENT ON FUNCTION confusion_counts(cm confusion_matrix) IS 'The counts tp, fp, fn and tn of a binary matrix';

CREATE FUNCTION confusion_cells(cm confusion_matrix) RETURNS TABLE (actual text, predicted text, n float8)
	AS 'MODULE_PATHNAME', 'metrics_confusion_cells' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100 ROWS 16;
COMMENT ON FUNCTION confusion_cells(cm confusion_matrix) IS 'The cells of a confusion matrix';

CREATE FUNCTION classification_report(cm confusion_matrix) RETURNS TABLE (class text, "precision" float8, recall float8, f1 float8, support float8)
	AS 'MODULE_PATHNAME', 'metrics_classification_report' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100 ROWS 4;
COMMENT ON FUNCTION classification_report(cm confusion_matrix) IS 'Precision, recall, F1 and support of each class';

CREATE FUNCTION binary_report(cm confusion_matrix) RETURNS TABLE (metric text, value float8)
	AS 'MODULE_PATHNAME', 'metrics_binary_report' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 100 ROWS 21;
COMMENT ON FUNCTION binary_report(cm confusion_matrix) IS 'The four counts and every metric of a binary matrix';

CREATE FUNCTION make_confusion_matrix(tp float8, fp float8, fn float8, tn float8) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_make_confusion_matrix' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 50;
COMMENT ON FUNCTION make_confusion_matrix(tp float8, fp float8, fn float8, tn float8) IS 'A boolean matrix from its four counts';

CREATE FUNCTION proportion_ci(successes float8, n float8, level float8 DEFAULT 0.95) RETURNS proportion_ci_result
	AS 'MODULE_PATHNAME', 'metrics_proportion_ci' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 50;
COMMENT ON FUNCTION proportion_ci(successes float8, n float8, level float8) IS 'A proportion with Wilson''s interval';

CREATE FUNCTION predicted_class(probabilities float8[], classes anyarray) RETURNS anyelement
	AS 'MODULE_PATHNAME', 'metrics_predicted_class' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 10;
COMMENT ON FUNCTION predicted_class(probabilities float8[], classes anyarray) IS 'The class with the highest probability';

CREATE FUNCTION class_probability(label anycompatible, probabilities float8[], classes anycompatiblearray) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_class_probability' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 10;
COMMENT ON FUNCTION class_probability(label anycompatible, probabilities float8[], classes anycompatiblearray) IS 'The probability that is given to a class';

-- Scores

CREATE FUNCTION metrics_scores_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_scores_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_scores_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_scores_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_scores_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_scores_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_scores_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_scores_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_scores_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_scores_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_scores_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_scores_step(internal, "any", float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_scores_weighted_step(internal, "any", float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_scores_weighted_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_scores_weighted_step(internal, "any", float8, float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_sketch_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_sketch_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_sketch_step(internal, "any", float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_sketch_step(internal, "any", float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_sketch_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_sketch_step(internal, "any", float8, float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_summary_rollup_step(internal, score_summary) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_summary_rollup_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_summary_rollup_step(internal, score_summary) IS 'Support function of metrics';


-- A state's size in the aggregate context. Its rows are not there, but under metrics.work_mem.
-- A fold takes about 10 ns for each score of a summary.
-- Summaries

CREATE FUNCTION metrics_score_summary_final(internal) RETURNS score_summary
	AS 'MODULE_PATHNAME', 'metrics_score_summary_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_score_summary_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE score_summary(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE score_summary(label "any", score float8) IS 'Sums the positive and negative weight at each score';

CREATE AGGREGATE score_summary(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE score_summary(label "any", score float8, weight float8) IS 'Sums the positive and negative weight at each score';

CREATE AGGREGATE rollup(s score_summary) (
	SFUNC = metrics_summary_rollup_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE rollup(s score_summary) IS 'Merges score summaries into the summary of all their rows';

CREATE AGGREGATE score_sketch(label "any", score float8) (
	SFUNC = metrics_sketch_step, STYPE = internal, SSPACE = 8192,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE score_sketch(label "any", score float8) IS 'Summarizes scores in at most 4,096 bins';

CREATE AGGREGATE score_sketch(label "any", score float8, weight float8) (
	SFUNC = metrics_sketch_step, STYPE = internal, SSPACE = 8192,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE score_sketch(label "any", score float8, weight float8) IS 'Summarizes scores in at most 4,096 bins';

CREATE FUNCTION score_sketch(s score_summary) RETURNS score_summary
	AS 'MODULE_PATHNAME', 'metrics_score_sketch' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION score_sketch(s score_summary) IS 'Shrinks a summary to at most 4,096 bins';

CREATE FUNCTION summary_counts(s score_summary) RETURNS summary_counts_result
	AS 'MODULE_PATHNAME', 'metrics_summary_counts' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION summary_counts(s score_summary) IS 'The positives, negatives and distinct scores of a summary, and whether it is exact';

CREATE FUNCTION confusion_at(s score_summary, threshold float8) RETURNS confusion_matrix
	AS 'MODULE_PATHNAME', 'metrics_confusion_at' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION confusion_at(s score_summary, threshold float8) IS 'The confusion matrix of score >= threshold';


-- Metrics without options

CREATE FUNCTION metrics_roc_auc_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_roc_auc_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_roc_auc_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE roc_auc(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_roc_auc_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc(label "any", score float8) IS 'Area under the ROC curve, in which a tie counts half';

CREATE AGGREGATE roc_auc(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_roc_auc_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc(label "any", score float8, weight float8) IS 'Area under the ROC curve, in which a tie counts half';

CREATE FUNCTION roc_auc(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_roc_auc' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_auc(s score_summary) IS 'Area under the ROC curve, in which a tie counts half';

CREATE AGGREGATE roc_auc_score(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_roc_auc_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc_score(label "any", score float8) IS 'Same as roc_auc';

CREATE AGGREGATE roc_auc_score(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_roc_auc_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc_score(label "any", score float8, weight float8) IS 'Same as roc_auc';

CREATE FUNCTION roc_auc_score(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_roc_auc' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_auc_score(s score_summary) IS 'Same as roc_auc';

CREATE FUNCTION metrics_gini_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_gini_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_gini_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE gini(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_gini_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE gini(label "any", score float8) IS 'Gini coefficient: 2 AUC - 1';

CREATE AGGREGATE gini(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_gini_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE gini(label "any", score float8, weight float8) IS 'Gini coefficient: 2 AUC - 1';

CREATE FUNCTION gini(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_gini' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION gini(s score_summary) IS 'Gini coefficient: 2 AUC - 1';

CREATE FUNCTION metrics_average_precision_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_average_precision_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_average_precision_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE average_precision(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_average_precision_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE average_precision(label "any", score float8) IS 'Average precision, not interpolated';

CREATE AGGREGATE average_precision(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_average_precision_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE average_precision(label "any", score float8, weight float8) IS 'Average precision, not interpolated';

CREATE FUNCTION average_precision(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_average_precision' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION average_precision(s score_summary) IS 'Average precision, not interpolated';

CREATE FUNCTION metrics_youden_threshold_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_youden_threshold_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_youden_threshold_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE youden_threshold(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_youden_threshold_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE youden_threshold(label "any", score float8) IS 'The threshold with the largest Youden index';

CREATE AGGREGATE youden_threshold(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_youden_threshold_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE youden_threshold(label "any", score float8, weight float8) IS 'The threshold with the largest Youden index';

CREATE FUNCTION youden_threshold(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_youden_threshold' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION youden_threshold(s score_summary) IS 'The threshold with the largest Youden index';

CREATE FUNCTION metrics_best_youden_index_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_youden_index_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_best_youden_index_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE best_youden_index(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_youden_index_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_youden_index(label "any", score float8) IS 'The largest Youden index of any threshold';

CREATE AGGREGATE best_youden_index(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_youden_index_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_youden_index(label "any", score float8, weight float8) IS 'The largest Youden index of any threshold';

CREATE FUNCTION best_youden_index(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_youden_index' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION best_youden_index(s score_summary) IS 'The largest Youden index of any threshold';

CREATE FUNCTION metrics_best_f1_threshold_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_f1_threshold_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_best_f1_threshold_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE best_f1_threshold(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_f1_threshold_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_f1_threshold(label "any", score float8) IS 'The threshold with the largest F1 score';

CREATE AGGREGATE best_f1_threshold(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_f1_threshold_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_f1_threshold(label "any", score float8, weight float8) IS 'The threshold with the largest F1 score';

CREATE FUNCTION best_f1_threshold(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_f1_threshold' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION best_f1_threshold(s score_summary) IS 'The threshold with the largest F1 score';

CREATE FUNCTION metrics_best_f1_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_f1_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_best_f1_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE best_f1(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_f1(label "any", score float8) IS 'The largest F1 score of any threshold';

CREATE AGGREGATE best_f1(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_best_f1_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE best_f1(label "any", score float8, weight float8) IS 'The largest F1 score of any threshold';

CREATE FUNCTION best_f1(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_best_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION best_f1(s score_summary) IS 'The largest F1 score of any threshold';

CREATE FUNCTION metrics_ks_statistic_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ks_statistic_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ks_statistic_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE ks_statistic(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_ks_statistic_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE ks_statistic(label "any", score float8) IS 'The largest gap between the true and the false positive rate';

CREATE AGGREGATE ks_statistic(label "any", score float8, weight float8) (
	SFUNC = metrics_scores_weighted_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_ks_statistic_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE ks_statistic(label "any", score float8, weight float8) IS 'The largest gap between the true and the false positive rate';

CREATE FUNCTION ks_statistic(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ks_statistic' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION ks_statistic(s score_summary) IS 'The largest gap between the true and the false positive rate';


CREATE FUNCTION metrics_loss_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_loss_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_loss_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_loss_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_loss_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_loss_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_loss_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_loss_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_loss_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_loss_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_loss_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_loss_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_log_loss_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_log_loss_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_log_loss_step(internal, "any", float8) IS 'Support function of metrics';

CREATE AGGREGATE log_loss(label "any", score float8) (
	SFUNC = metrics_log_loss_step, STYPE = internal, SSPACE = 64,
	COMBINEFUNC = metrics_loss_combine,
	SERIALFUNC = metrics_loss_serialize, DESERIALFUNC = metrics_loss_deserialize,
	FINALFUNC = metrics_loss_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE log_loss(label "any", score float8) IS 'Mean logarithmic loss of probabilities, in nats';

CREATE FUNCTION metrics_log_loss_step(internal, "any", float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_log_loss_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_log_loss_step(internal, "any", float8, float8) IS 'Support function of metrics';

CREATE AGGREGATE log_loss(label "any", score float8, weight float8) (
	SFUNC = metrics_log_loss_step, STYPE = internal, SSPACE = 64,
	COMBINEFUNC = metrics_loss_combine,
	SERIALFUNC = metrics_loss_serialize, DESERIALFUNC = metrics_loss_deserialize,
	FINALFUNC = metrics_loss_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE log_loss(label "any", score float8, weight float8) IS 'Mean logarithmic loss of probabilities, in nats';

CREATE FUNCTION log_loss(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_log_loss' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION log_loss(s score_summary) IS 'Mean logarithmic loss of probabilities, in nats';

CREATE FUNCTION metrics_brier_score_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_brier_score_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_brier_score_step(internal, "any", float8) IS 'Support function of metrics';

CREATE AGGREGATE brier_score(label "any", score float8) (
	SFUNC = metrics_brier_score_step, STYPE = internal, SSPACE = 64,
	COMBINEFUNC = metrics_loss_combine,
	SERIALFUNC = metrics_loss_serialize, DESERIALFUNC = metrics_loss_deserialize,
	FINALFUNC = metrics_loss_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE brier_score(label "any", score float8) IS 'Mean squared error of probabilities';

CREATE FUNCTION metrics_brier_score_step(internal, "any", float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_brier_score_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_brier_score_step(internal, "any", float8, float8) IS 'Support function of metrics';

CREATE AGGREGATE brier_score(label "any", score float8, weight float8) (
	SFUNC = metrics_brier_score_step, STYPE = internal, SSPACE = 64,
	COMBINEFUNC = metrics_loss_combine,
	SERIALFUNC = metrics_loss_serialize, DESERIALFUNC = metrics_loss_deserialize,
	FINALFUNC = metrics_loss_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE brier_score(label "any", score float8, weight float8) IS 'Mean squared error of probabilities';

CREATE FUNCTION brier_score(s score_summary) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_brier_score' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION brier_score(s score_summary) IS 'Mean squared error of probabilities';


-- Thresholds

CREATE FUNCTION threshold_at_recall(s score_summary, min_recall float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_threshold_at_recall' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION threshold_at_recall(s score_summary, min_recall float8) IS 'The highest threshold that reaches a recall';

CREATE FUNCTION threshold_at_precision(s score_summary, min_precision float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_threshold_at_precision' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION threshold_at_precision(s score_summary, min_precision float8) IS 'The threshold with the most recall among those that reach a precision';

CREATE FUNCTION threshold_at_fpr(s score_summary, max_fpr float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_threshold_at_fpr' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION threshold_at_fpr(s score_summary, max_fpr float8) IS 'The threshold with the most recall among those within a false positive rate';

CREATE FUNCTION threshold_at_top(s score_summary, n float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_threshold_at_top' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION threshold_at_top(s score_summary, n float8) IS 'The lowest threshold that flags at most n rows';

CREATE FUNCTION threshold_at_rate(s score_summary, max_share float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_threshold_at_rate' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION threshold_at_rate(s score_summary, max_share float8) IS 'The lowest threshold that flags at most a share of the rows';

CREATE FUNCTION min_cost_threshold(s score_summary, fp_cost float8, fn_cost float8) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_min_cost_threshold' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION min_cost_threshold(s score_summary, fp_cost float8, fn_cost float8) IS 'The threshold whose errors cost least';


-- Areas, intervals and tests

CREATE FUNCTION interpolated_average_precision(s score_summary, points bigint DEFAULT NULL, total_positives float8 DEFAULT NULL) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_interpolated_average_precision' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION interpolated_average_precision(s score_summary, points bigint, total_positives float8) IS 'Interpolated average precision over all, 11 or 101 recall levels';

CREATE FUNCTION partial_roc_auc(s score_summary, max_fpr float8, standardized boolean DEFAULT true) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_partial_roc_auc' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION partial_roc_auc(s score_summary, max_fpr float8, standardized boolean) IS 'Area under the ROC curve up to a false positive rate';

CREATE FUNCTION roc_auc_bounds(s score_summary) RETURNS roc_auc_bounds_result
	AS 'MODULE_PATHNAME', 'metrics_roc_auc_bounds' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_auc_bounds(s score_summary) IS 'Bounds that are certain to hold the exact AUC of the rows behind a sketch';

CREATE FUNCTION roc_auc_ci(s score_summary, level float8 DEFAULT 0.95) RETURNS roc_auc_ci_result
	AS 'MODULE_PATHNAME', 'metrics_roc_auc_ci' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_auc_ci(s score_summary, level float8) IS 'The AUC with DeLong''s confidence interval';

CREATE FUNCTION metrics_roc_auc_ci_final(internal) RETURNS roc_auc_ci_result
	AS 'MODULE_PATHNAME', 'metrics_roc_auc_ci_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_roc_auc_ci_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE roc_auc_ci(label "any", score float8) (
	SFUNC = metrics_scores_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_roc_auc_ci_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc_ci(label "any", score float8) IS 'The AUC with DeLong''s 95% confidence interval';

CREATE FUNCTION roc_auc_test_unpaired(s_a score_summary, s_b score_summary) RETURNS roc_auc_test_result
	AS 'MODULE_PATHNAME', 'metrics_roc_auc_test_unpaired' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_auc_test_unpaired(s_a score_summary, s_b score_summary) IS 'DeLong''s test of the AUCs of two independent samples';


CREATE FUNCTION metrics_paired_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_paired_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_paired_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_paired_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_paired_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_paired_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_paired_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_paired_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_paired_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_paired_step(internal, "any", float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_paired_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_paired_step(internal, "any", float8, float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_paired_final(internal) RETURNS roc_auc_test_result
	AS 'MODULE_PATHNAME', 'metrics_paired_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_paired_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE roc_auc_test_paired(label "any", score_a float8, score_b float8) (
	SFUNC = metrics_paired_step, STYPE = internal, SSPACE = 2048,
	COMBINEFUNC = metrics_paired_combine,
	SERIALFUNC = metrics_paired_serialize, DESERIALFUNC = metrics_paired_deserialize,
	FINALFUNC = metrics_paired_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_auc_test_paired(label "any", score_a float8, score_b float8) IS 'DeLong''s test of the AUCs of two models on the same rows';


-- Curves and tables

CREATE FUNCTION roc_curve(s score_summary, max_points bigint DEFAULT NULL) RETURNS TABLE (threshold float8, fpr float8, tpr float8, tp float8, fp float8, fn float8, tn float8)
	AS 'MODULE_PATHNAME', 'metrics_roc_curve' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 10000;
COMMENT ON FUNCTION roc_curve(s score_summary, max_points bigint) IS 'The points of the ROC curve, highest threshold first';

CREATE FUNCTION roc_curve(labels anyarray, scores float8[], max_points bigint DEFAULT NULL) RETURNS TABLE (threshold float8, fpr float8, tpr float8, tp float8, fp float8, fn float8, tn float8)
	AS 'MODULE_PATHNAME', 'metrics_roc_curve' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 10000;
COMMENT ON FUNCTION roc_curve(labels anyarray, scores float8[], max_points bigint) IS 'The points of the ROC curve, highest threshold first';

CREATE FUNCTION pr_curve(s score_summary, max_points bigint DEFAULT NULL) RETURNS TABLE (threshold float8, recall float8, "precision" float8, tp float8, fp float8, fn float8, tn float8)
	AS 'MODULE_PATHNAME', 'metrics_pr_curve' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 10000;
COMMENT ON FUNCTION pr_curve(s score_summary, max_points bigint) IS 'The points of the precision-recall curve, highest threshold first';

CREATE FUNCTION pr_curve(labels anyarray, scores float8[], max_points bigint DEFAULT NULL) RETURNS TABLE (threshold float8, recall float8, "precision" float8, tp float8, fp float8, fn float8, tn float8)
	AS 'MODULE_PATHNAME', 'metrics_pr_curve' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 10000;
COMMENT ON FUNCTION pr_curve(labels anyarray, scores float8[], max_points bigint) IS 'The points of the precision-recall curve, highest threshold first';

CREATE FUNCTION gains_table(s score_summary, buckets bigint DEFAULT 10) RETURNS TABLE (bucket integer, min_score float8, n float8, positives float8, positive_rate float8, cumulative_share float8, gain float8, lift float8)
	AS 'MODULE_PATHNAME', 'metrics_gains_table' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000 ROWS 10;
COMMENT ON FUNCTION gains_table(s score_summary, buckets bigint) IS 'Cumulative gain and lift by bucket, best scores first';

CREATE FUNCTION calibration_curve(s score_summary, bins bigint DEFAULT 10, strategy text DEFAULT 'uniform') RETURNS TABLE (bin integer, lower float8, upper float8, n float8, mean_score float8, positive_rate float8)
	AS 'MODULE_PATHNAME', 'metrics_calibration_curve' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000 ROWS 10;
COMMENT ON FUNCTION calibration_curve(s score_summary, bins bigint, strategy text) IS 'The mean score and the positive rate of each bin';

CREATE FUNCTION calibration_error(s score_summary, bins bigint DEFAULT 10, strategy text DEFAULT 'uniform') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_calibration_error' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION calibration_error(s score_summary, bins bigint, strategy text) IS 'Mean absolute gap between the mean score and the positive rate of the bins';

CREATE FUNCTION psi(s_reference score_summary, s_current score_summary, bins bigint DEFAULT 10) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_psi' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION psi(s_reference score_summary, s_current score_summary, bins bigint) IS 'Population stability index over the quantile bins of the reference';

-- Pictures

CREATE FUNCTION metrics_plot_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_plot_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_plot_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_plot_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_plot_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_plot_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_plot_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_plot_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_plot_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION roc_plot(s score_summary) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_roc_plot' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_plot(s score_summary) IS 'Draws the ROC curve as an SVG document';

CREATE FUNCTION metrics_roc_plot_step(internal, text, score_summary) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_roc_plot_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_roc_plot_step(internal, text, score_summary) IS 'Support function of metrics';

CREATE FUNCTION metrics_roc_plot_final(internal) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_roc_plot_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_roc_plot_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE roc_plot(name text, s score_summary) (
	SFUNC = metrics_roc_plot_step, STYPE = internal, SSPACE = 16384,
	COMBINEFUNC = metrics_plot_combine,
	SERIALFUNC = metrics_plot_serialize, DESERIALFUNC = metrics_plot_deserialize,
	FINALFUNC = metrics_roc_plot_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE roc_plot(name text, s score_summary) IS 'Draws a labelled ROC curve for each row in one SVG document';

CREATE FUNCTION pr_plot(s score_summary) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_pr_plot' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION pr_plot(s score_summary) IS 'Draws the precision-recall curve as an SVG document';

CREATE FUNCTION metrics_pr_plot_step(internal, text, score_summary) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_pr_plot_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_pr_plot_step(internal, text, score_summary) IS 'Support function of metrics';

CREATE FUNCTION metrics_pr_plot_final(internal) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_pr_plot_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_pr_plot_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE pr_plot(name text, s score_summary) (
	SFUNC = metrics_pr_plot_step, STYPE = internal, SSPACE = 16384,
	COMBINEFUNC = metrics_plot_combine,
	SERIALFUNC = metrics_plot_serialize, DESERIALFUNC = metrics_plot_deserialize,
	FINALFUNC = metrics_pr_plot_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE pr_plot(name text, s score_summary) IS 'Draws a labelled precision-recall curve for each row in one SVG document';

CREATE FUNCTION calibration_plot(s score_summary) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_calibration_plot' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION calibration_plot(s score_summary) IS 'Draws the calibration curve as an SVG document';

CREATE FUNCTION metrics_calibration_plot_step(internal, text, score_summary) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_calibration_plot_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_calibration_plot_step(internal, text, score_summary) IS 'Support function of metrics';

CREATE FUNCTION metrics_calibration_plot_final(internal) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_calibration_plot_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_calibration_plot_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE calibration_plot(name text, s score_summary) (
	SFUNC = metrics_calibration_plot_step, STYPE = internal, SSPACE = 16384,
	COMBINEFUNC = metrics_plot_combine,
	SERIALFUNC = metrics_plot_serialize, DESERIALFUNC = metrics_plot_deserialize,
	FINALFUNC = metrics_calibration_plot_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE calibration_plot(name text, s score_summary) IS 'Draws a labelled calibration curve for each row in one SVG document';


CREATE FUNCTION roc_text_plot(s score_summary, width bigint DEFAULT 60, height bigint DEFAULT 20) RETURNS text
	AS 'MODULE_PATHNAME', 'metrics_roc_text_plot' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 1000;
COMMENT ON FUNCTION roc_text_plot(s score_summary, width bigint, height bigint) IS 'Draws the ROC curve in characters';

-- Rankings: over the candidates of one query

CREATE FUNCTION metrics_ranking_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranking_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranking_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranking_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_ranking_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranking_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranking_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranking_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranking_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranking_step(internal, "any", float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranking_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranking_step(internal, "any", float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranking_step(internal, "any", float8, bigint) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranking_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranking_step(internal, "any", float8, bigint) IS 'Support function of metrics';

CREATE FUNCTION metrics_first_relevant_rank_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_first_relevant_rank_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_first_relevant_rank_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_reciprocal_rank_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_reciprocal_rank_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_reciprocal_rank_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_success_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_success_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_success_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranked_precision_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ranked_precision_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranked_precision_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranked_recall_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ranked_recall_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranked_recall_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranked_average_precision_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ranked_average_precision_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranked_average_precision_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ndcg_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_ndcg_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ndcg_final(internal) IS 'Support function of metrics';


-- The sizes are those of 100 candidates, and of k = 10.

CREATE AGGREGATE first_relevant_rank(relevance "any", score float8) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 2500,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_first_relevant_rank_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE first_relevant_rank(relevance "any", score float8) IS 'Rank of the first relevant candidate of a query';

CREATE AGGREGATE reciprocal_rank(relevance "any", score float8) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 2500,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_reciprocal_rank_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE reciprocal_rank(relevance "any", score float8) IS '1 / rank of the first relevant candidate of a query';

CREATE AGGREGATE ranked_average_precision(relevance "any", score float8) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 2500,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ranked_average_precision_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE ranked_average_precision(relevance "any", score float8) IS 'Mean precision at the relevant documents of a query';

CREATE AGGREGATE ndcg(relevance "any", score float8) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 2500,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ndcg_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE ndcg(relevance "any", score float8) IS 'Normalized discounted cumulative gain of a query';

CREATE AGGREGATE reciprocal_rank_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_reciprocal_rank_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE reciprocal_rank_at_k(relevance "any", score float8, k bigint) IS '1 / rank of the first relevant candidate among the top k of a query';

CREATE AGGREGATE success_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_success_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE success_at_k(relevance "any", score float8, k bigint) IS 'Whether any of the top k candidates of a query is relevant';

CREATE AGGREGATE precision_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ranked_precision_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE precision_at_k(relevance "any", score float8, k bigint) IS 'Share of the top k ranks of a query that hold a relevant candidate';

CREATE AGGREGATE recall_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ranked_recall_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE recall_at_k(relevance "any", score float8, k bigint) IS 'Share of the relevant documents of a query that are among its top k';

CREATE AGGREGATE average_precision_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ranked_average_precision_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE average_precision_at_k(relevance "any", score float8, k bigint) IS 'Mean precision at the relevant documents of a query, 0 at those below rank k';

CREATE AGGREGATE ndcg_at_k(relevance "any", score float8, k bigint) (
	SFUNC = metrics_ranking_step, STYPE = internal, SSPACE = 680,
	COMBINEFUNC = metrics_ranking_combine,
	SERIALFUNC = metrics_ranking_serialize, DESERIALFUNC = metrics_ranking_deserialize,
	FINALFUNC = metrics_ndcg_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE ndcg_at_k(relevance "any", score float8, k bigint) IS 'Normalized discounted cumulative gain of the top k of a query';


-- Rankings: over queries

CREATE FUNCTION metrics_ranks_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranks_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranks_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranks_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_ranks_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranks_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranks_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranks_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_ranks_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranks_step(internal, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranks_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranks_step(internal, float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_ranks_step(internal, float8, bigint) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_ranks_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_ranks_step(internal, float8, bigint) IS 'Support function of metrics';

CREATE FUNCTION metrics_mrr_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_mrr_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_mrr_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_hits_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_hits_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_hits_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_mean_rank_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_mean_rank_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_mean_rank_final(internal) IS 'Support function of metrics';



CREATE AGGREGATE mrr(rank float8) (
	SFUNC = metrics_ranks_step, STYPE = internal, SSPACE = 80,
	COMBINEFUNC = metrics_ranks_combine,
	SERIALFUNC = metrics_ranks_serialize, DESERIALFUNC = metrics_ranks_deserialize,
	FINALFUNC = metrics_mrr_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE mrr(rank float8) IS 'Mean reciprocal rank; a NULL rank is a miss';

CREATE AGGREGATE mrr_at_k(rank float8, k bigint) (
	SFUNC = metrics_ranks_step, STYPE = internal, SSPACE = 80,
	COMBINEFUNC = metrics_ranks_combine,
	SERIALFUNC = metrics_ranks_serialize, DESERIALFUNC = metrics_ranks_deserialize,
	FINALFUNC = metrics_mrr_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE mrr_at_k(rank float8, k bigint) IS 'Mean reciprocal rank; a NULL rank or one above k is a miss';

CREATE AGGREGATE hits_at_k(rank float8, k bigint) (
	SFUNC = metrics_ranks_step, STYPE = internal, SSPACE = 80,
	COMBINEFUNC = metrics_ranks_combine,
	SERIALFUNC = metrics_ranks_serialize, DESERIALFUNC = metrics_ranks_deserialize,
	FINALFUNC = metrics_hits_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE hits_at_k(rank float8, k bigint) IS 'Share of queries whose rank is at most k';

CREATE AGGREGATE mean_rank(rank float8) (
	SFUNC = metrics_ranks_step, STYPE = internal, SSPACE = 80,
	COMBINEFUNC = metrics_ranks_combine,
	SERIALFUNC = metrics_ranks_serialize, DESERIALFUNC = metrics_ranks_deserialize,
	FINALFUNC = metrics_mean_rank_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE mean_rank(rank float8) IS 'Mean rank; NULL if any query missed';


CREATE FUNCTION answer_rank(answer anycompatible, proposals anycompatiblearray) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_answer_rank' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT COST 50;
COMMENT ON FUNCTION answer_rank(answer anycompatible, proposals anycompatiblearray) IS 'First position of an answer among ordered proposals';

CREATE FUNCTION answer_rank(answer anycompatible, proposals anycompatiblearray, known anycompatiblearray) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_answer_rank' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 100;
COMMENT ON FUNCTION answer_rank(answer anycompatible, proposals anycompatiblearray, known anycompatiblearray) IS 'First position of an answer among ordered proposals, without the other known answers';

-- Language: log-probabilities

CREATE FUNCTION metrics_surprisal_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_surprisal_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_surprisal_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_surprisal_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_surprisal_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_surprisal_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_surprisal_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_surprisal_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_surprisal_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_surprisal_step(internal, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_surprisal_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_surprisal_step(internal, float8) IS 'Support function of metrics';

CREATE FUNCTION metrics_surprisal_step(internal, float8, float8) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_surprisal_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_surprisal_step(internal, float8, float8) IS 'Support function of metrics';



CREATE FUNCTION metrics_perplexity_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_perplexity_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_perplexity_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE perplexity(log_prob float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_perplexity_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE perplexity(log_prob float8) IS 'Perplexity, from the natural log-probability of each token';

CREATE AGGREGATE perplexity(log_prob float8, tokens float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_perplexity_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE perplexity(log_prob float8, tokens float8) IS 'Perplexity, from the natural log-probability and length of each sequence';

CREATE FUNCTION metrics_cross_entropy_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_cross_entropy_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_cross_entropy_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE cross_entropy(log_prob float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_cross_entropy_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE cross_entropy(log_prob float8) IS 'Nats per token, from the natural log-probability of each token';

CREATE AGGREGATE cross_entropy(log_prob float8, tokens float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_cross_entropy_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE cross_entropy(log_prob float8, tokens float8) IS 'Nats per token, from the natural log-probability and length of each sequence';

CREATE FUNCTION metrics_cross_entropy_bits_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_cross_entropy_bits_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_cross_entropy_bits_final(internal) IS 'Support function of metrics';

CREATE AGGREGATE cross_entropy_bits(log_prob float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_cross_entropy_bits_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE cross_entropy_bits(log_prob float8) IS 'Bits per token, from the natural log-probability of each token';

CREATE AGGREGATE cross_entropy_bits(log_prob float8, tokens float8) (
	SFUNC = metrics_surprisal_step, STYPE = internal, SSPACE = 48,
	COMBINEFUNC = metrics_surprisal_combine,
	SERIALFUNC = metrics_surprisal_serialize, DESERIALFUNC = metrics_surprisal_deserialize,
	FINALFUNC = metrics_cross_entropy_bits_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE cross_entropy_bits(log_prob float8, tokens float8) IS 'Bits per token, from the natural log-probability and length of each sequence';


-- Language: overlap with references

CREATE TYPE bleu_report_result AS (bleu float8, precisions float8[], brevity_penalty float8, hypothesis_length float8, reference_length float8);
COMMENT ON TYPE bleu_report_result IS 'Corpus BLEU and the figures that it is made of';


CREATE FUNCTION metrics_corpus_combine(internal, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_corpus_combine' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT;
COMMENT ON FUNCTION metrics_corpus_combine(internal, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_corpus_serialize(internal) RETURNS bytea
	AS 'MODULE_PATHNAME', 'metrics_corpus_serialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_corpus_serialize(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_corpus_deserialize(bytea, internal) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_corpus_deserialize' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_corpus_deserialize(bytea, internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_bleu_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_bleu_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_bleu_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_bleu_report_final(internal) RETURNS bleu_report_result
	AS 'MODULE_PATHNAME', 'metrics_bleu_report_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_bleu_report_final(internal) IS 'Support function of metrics';

CREATE FUNCTION metrics_chrf_final(internal) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_chrf_final' LANGUAGE C IMMUTABLE PARALLEL SAFE STRICT;
COMMENT ON FUNCTION metrics_chrf_final(internal) IS 'Support function of metrics';


-- Nothing here is strict, since a NULL prediction is a wrong answer. Costs are those of a sentence.


CREATE FUNCTION metrics_bleu_step(internal, reference text, hypothesis text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_bleu_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION metrics_bleu_step(internal, reference text, hypothesis text) IS 'Support function of metrics';

CREATE AGGREGATE bleu(reference text, hypothesis text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu(reference text, hypothesis text) IS 'Corpus BLEU, from 0 to 1';

CREATE AGGREGATE bleu_report(reference text, hypothesis text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_report_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu_report(reference text, hypothesis text) IS 'Corpus BLEU with its precisions, brevity penalty and lengths';

CREATE FUNCTION metrics_bleu_step(internal, reference text, hypothesis text, tokenizer text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_bleu_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION metrics_bleu_step(internal, reference text, hypothesis text, tokenizer text) IS 'Support function of metrics';

CREATE AGGREGATE bleu(reference text, hypothesis text, tokenizer text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu(reference text, hypothesis text, tokenizer text) IS 'Corpus BLEU, from 0 to 1';

CREATE AGGREGATE bleu_report(reference text, hypothesis text, tokenizer text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_report_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu_report(reference text, hypothesis text, tokenizer text) IS 'Corpus BLEU with its precisions, brevity penalty and lengths';

CREATE FUNCTION metrics_chrf_step(internal, reference text, hypothesis text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_chrf_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION metrics_chrf_step(internal, reference text, hypothesis text) IS 'Support function of metrics';

CREATE AGGREGATE chrf(reference text, hypothesis text) (
	SFUNC = metrics_chrf_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_chrf_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE chrf(reference text, hypothesis text) IS 'Corpus chrF, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION metrics_chrf_step(internal, reference text, hypothesis text, word_order bigint) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_chrf_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION metrics_chrf_step(internal, reference text, hypothesis text, word_order bigint) IS 'Support function of metrics';

CREATE AGGREGATE chrf(reference text, hypothesis text, word_order bigint) (
	SFUNC = metrics_chrf_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_chrf_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE chrf(reference text, hypothesis text, word_order bigint) IS 'Corpus chrF, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION sentence_bleu(reference text, hypothesis text, tokenizer text DEFAULT '13a') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_sentence_bleu' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION sentence_bleu(reference text, hypothesis text, tokenizer text) IS 'BLEU of one sentence, from 0 to 1';

CREATE FUNCTION sentence_chrf(reference text, hypothesis text, word_order bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_sentence_chrf' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION sentence_chrf(reference text, hypothesis text, word_order bigint) IS 'chrF of one sentence, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION rouge(reference text, prediction text, variant text DEFAULT 'rougeL', measure text DEFAULT 'f1', stem boolean DEFAULT false, tokenizer text DEFAULT 'unicode') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_rouge' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION rouge(reference text, prediction text, variant text, measure text, stem boolean, tokenizer text) IS 'ROUGE of one text: rouge1 to rouge9, rougeL or rougeLsum';

CREATE FUNCTION exact_match(reference text, prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_exact_match' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 100;
COMMENT ON FUNCTION exact_match(reference text, prediction text) IS '1 if the prediction equals a reference in all but the amount of whitespace, else 0';

CREATE FUNCTION token_f1(reference text, prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_token_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 100;
COMMENT ON FUNCTION token_f1(reference text, prediction text) IS 'F1 of the words that the prediction shares with its best reference';

CREATE FUNCTION squad_exact_match(reference text, prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_squad_exact_match' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 200;
COMMENT ON FUNCTION squad_exact_match(reference text, prediction text) IS 'Exact match as in SQuAD 2.0, which ignores case, punctuation and articles';

CREATE FUNCTION squad_f1(reference text, prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_squad_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 200;
COMMENT ON FUNCTION squad_f1(reference text, prediction text) IS 'Token F1 as in SQuAD 2.0, which ignores case, punctuation and articles';

CREATE FUNCTION metrics_bleu_step(internal, reference text[], hypothesis text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_bleu_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION metrics_bleu_step(internal, reference text[], hypothesis text) IS 'Support function of metrics';

CREATE AGGREGATE bleu(reference text[], hypothesis text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu(reference text[], hypothesis text) IS 'Corpus BLEU, from 0 to 1';

CREATE AGGREGATE bleu_report(reference text[], hypothesis text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_report_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu_report(reference text[], hypothesis text) IS 'Corpus BLEU with its precisions, brevity penalty and lengths';

CREATE FUNCTION metrics_bleu_step(internal, reference text[], hypothesis text, tokenizer text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_bleu_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION metrics_bleu_step(internal, reference text[], hypothesis text, tokenizer text) IS 'Support function of metrics';

CREATE AGGREGATE bleu(reference text[], hypothesis text, tokenizer text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu(reference text[], hypothesis text, tokenizer text) IS 'Corpus BLEU, from 0 to 1';

CREATE AGGREGATE bleu_report(reference text[], hypothesis text, tokenizer text) (
	SFUNC = metrics_bleu_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_bleu_report_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE bleu_report(reference text[], hypothesis text, tokenizer text) IS 'Corpus BLEU with its precisions, brevity penalty and lengths';

CREATE FUNCTION metrics_chrf_step(internal, reference text[], hypothesis text) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_chrf_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION metrics_chrf_step(internal, reference text[], hypothesis text) IS 'Support function of metrics';

CREATE AGGREGATE chrf(reference text[], hypothesis text) (
	SFUNC = metrics_chrf_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_chrf_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE chrf(reference text[], hypothesis text) IS 'Corpus chrF, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION metrics_chrf_step(internal, reference text[], hypothesis text, word_order bigint) RETURNS internal
	AS 'MODULE_PATHNAME', 'metrics_chrf_step' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION metrics_chrf_step(internal, reference text[], hypothesis text, word_order bigint) IS 'Support function of metrics';

CREATE AGGREGATE chrf(reference text[], hypothesis text, word_order bigint) (
	SFUNC = metrics_chrf_step, STYPE = internal, SSPACE = 528,
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_chrf_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);
COMMENT ON AGGREGATE chrf(reference text[], hypothesis text, word_order bigint) IS 'Corpus chrF, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION sentence_bleu(reference text[], hypothesis text, tokenizer text DEFAULT '13a') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_sentence_bleu' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION sentence_bleu(reference text[], hypothesis text, tokenizer text) IS 'BLEU of one sentence, from 0 to 1';

CREATE FUNCTION sentence_chrf(reference text[], hypothesis text, word_order bigint DEFAULT 0) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_sentence_chrf' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 1000;
COMMENT ON FUNCTION sentence_chrf(reference text[], hypothesis text, word_order bigint) IS 'chrF of one sentence, from 0 to 1; word order 2 gives chrF++';

CREATE FUNCTION rouge(reference text[], prediction text, variant text DEFAULT 'rougeL', measure text DEFAULT 'f1', stem boolean DEFAULT false, tokenizer text DEFAULT 'unicode') RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_rouge' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 500;
COMMENT ON FUNCTION rouge(reference text[], prediction text, variant text, measure text, stem boolean, tokenizer text) IS 'ROUGE of one text: rouge1 to rouge9, rougeL or rougeLsum';

CREATE FUNCTION exact_match(reference text[], prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_exact_match' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 100;
COMMENT ON FUNCTION exact_match(reference text[], prediction text) IS '1 if the prediction equals a reference in all but the amount of whitespace, else 0';

CREATE FUNCTION token_f1(reference text[], prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_token_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 100;
COMMENT ON FUNCTION token_f1(reference text[], prediction text) IS 'F1 of the words that the prediction shares with its best reference';

CREATE FUNCTION squad_exact_match(reference text[], prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_squad_exact_match' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 200;
COMMENT ON FUNCTION squad_exact_match(reference text[], prediction text) IS 'Exact match as in SQuAD 2.0, which ignores case, punctuation and articles';

CREATE FUNCTION squad_f1(reference text[], prediction text) RETURNS float8
	AS 'MODULE_PATHNAME', 'metrics_squad_f1' LANGUAGE C IMMUTABLE PARALLEL SAFE CALLED ON NULL INPUT COST 200;
COMMENT ON FUNCTION squad_f1(reference text[], prediction text) IS 'Token F1 as in SQuAD 2.0, which ignores case, punctuation and articles';

