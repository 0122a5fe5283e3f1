-- The two stored types, and the rows that functions return

@template operator type symbol name commutator negator estimator
@support stored_{name} | {type}, {type} | boolean | STRICT
CREATE OPERATOR {symbol} (
	LEFTARG = {type}, RIGHTARG = {type}, FUNCTION = metrics_stored_{name},
	COMMUTATOR = {commutator}, NEGATOR = {negator},
	RESTRICT = {estimator}sel, JOIN = {estimator}joinsel
);
COMMENT ON OPERATOR {symbol} ({type}, {type}) IS 'Compares two values by their bytes';

@end
@template comparisons type
@operator {type} | = | eq | = | <> | eq
@operator {type} | <> | ne | <> | = | neq
@operator {type} | < | lt | > | >= | scalarlt
@operator {type} | <= | le | >= | > | scalarle
@operator {type} | > | gt | < | <= | scalargt
@operator {type} | >= | ge | <= | < | scalarge
@support stored_cmp | {type}, {type} | integer | STRICT
CREATE OPERATOR CLASS {type}_ops DEFAULT FOR TYPE {type} USING btree AS
	OPERATOR 1 <, OPERATOR 2 <=, OPERATOR 3 =, OPERATOR 4 >=, OPERATOR 5 >,
	FUNCTION 1 metrics_stored_cmp({type}, {type});
COMMENT ON OPERATOR CLASS {type}_ops USING btree IS 'Orders values by their bytes';
COMMENT ON OPERATOR FAMILY {type}_ops USING btree IS 'Orders values by their bytes';

@end
@template stored_type name prefix comment
CREATE TYPE {name};
@support {prefix}_in | cstring | {name} | STRICT
@support {prefix}_out | {name} | cstring | STRICT
@support {prefix}_recv | internal | {name} | STRICT
@support {prefix}_send | {name} | bytea | STRICT
CREATE TYPE {name} (
	INPUT = metrics_{prefix}_in, OUTPUT = metrics_{prefix}_out,
	RECEIVE = metrics_{prefix}_recv, SEND = metrics_{prefix}_send,
	INTERNALLENGTH = VARIABLE, ALIGNMENT = double, STORAGE = extended
);
COMMENT ON TYPE {name} IS '{comment}';

@comparisons {name}
@end
@template row_type name columns comment
CREATE TYPE {name} AS ({columns});
COMMENT ON TYPE {name} IS '{comment}';

@end
@stored_type confusion_matrix | matrix | The weight of each pair of actual and predicted class
@stored_type score_summary | summary | The positive and negative weight at each score, or in each bin

@row_type confusion_counts_result | tp float8, fp float8, fn float8, tn float8
	| The four counts of a binary confusion matrix
@row_type proportion_ci_result | proportion float8, lower float8, upper float8
	| A proportion and its confidence interval
@row_type summary_counts_result
	| positives float8, negatives float8, distinct_scores bigint, exact boolean
	| What a score summary holds
@row_type roc_auc_ci_result | auc float8, lower float8, upper float8, std_error float8
	| An AUC and its confidence interval
@row_type roc_auc_bounds_result | lower float8, upper float8
	| Bounds that are certain to hold the exact AUC
@row_type roc_auc_test_result
	| auc_a float8, auc_b float8, difference float8, std_error float8, z float8, p_value float8,
	lower float8, upper float8
	| A test of the difference between two AUCs
