-- Predicted classes

@state classes
@transition classes_step | "any", "any"
@transition classes_weighted_step | "any", "any", float8
@transition classes_averaged_step | "any", "any", text
@transition classes_inverse | "any", "any"
@transition classes_weighted_inverse | "any", "any", float8
@transition classes_averaged_inverse | "any", "any", text

@template class_aggregate signature form final comment
@aggregate_with {signature} | classes | {form}_step | 256 | {final}
	| MSFUNC = metrics_{form}_step, MINVFUNC = metrics_{form}_inverse, MSTYPE = internal,
	MFINALFUNC = metrics_{final}_final, MFINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
	| {comment}
@end
@template class_aggregates name formula comment
@class_aggregate {name}(label "any", pred "any") | classes | {formula} | {comment}
@class_aggregate {name}(label "any", pred "any", weight float8) | classes_weighted | {formula}
	| {comment}
@end
@template class_alias name formula comment
@class_aggregates {name} | {formula} | {comment}
@function {name}(cm confusion_matrix) | float8 | STRICT COST 100 | {formula} | {comment}
@end
@template class_metric name comment
@final {name} | float8
@class_alias {name} | {name} | {comment}
@end
@template averaged_alias name formula comment
@class_aggregates {name} | {formula} | {comment}
@class_aggregate {name}(label "any", pred "any", average text) | classes_averaged | {formula}
	| {comment}
@function {name}(cm confusion_matrix, average text DEFAULT 'binary') | float8 | STRICT COST 100
	| {formula} | {comment}
@end
@template averaged_metric name comment
@final {name} | float8
@averaged_alias {name} | {name} | {comment}
@end
@final confusion_matrix | confusion_matrix
@class_aggregates confusion_matrix | confusion_matrix | Counts each pair of actual and predicted class

@state matrix_rollup
@transition matrix_rollup_step | confusion_matrix
@final matrix_rollup | confusion_matrix
@aggregate rollup(cm confusion_matrix) | matrix_rollup | matrix_rollup_step | 1024 | matrix_rollup
	| Merges confusion matrices into the matrix of all their rows

@class_metric accuracy | Share of rows whose class is predicted right
@class_alias accuracy_score | accuracy | Same as accuracy
@class_metric error_rate | Share of rows whose class is predicted wrong
@class_metric balanced_accuracy | Mean recall of the classes
@class_metric mcc | Matthews correlation coefficient
@class_metric cohen_kappa | Cohen''s kappa: agreement beyond chance

@averaged_metric precision_score | Precision: tp / (tp + fp)
@averaged_alias ppv | precision_score | Same as precision_score
@averaged_metric recall | Recall: tp / (tp + fn)
@averaged_alias recall_score | recall | Same as recall
@averaged_alias sensitivity | recall | Same as recall
@averaged_metric f1 | F1 score: 2 tp / (2 tp + fp + fn)
@averaged_alias f1_score | f1 | Same as f1
@averaged_alias dice | f1 | Same as f1
@averaged_metric jaccard | Jaccard index: tp / (tp + fp + fn)

@class_metric specificity | Specificity: tn / (tn + fp)
@class_metric npv | Negative predictive value: tn / (tn + fn)
@class_metric false_positive_rate | False positive rate: fp / (fp + tn)
@class_metric false_negative_rate | False negative rate: fn / (fn + tp)
@class_metric false_discovery_rate | False discovery rate: fp / (fp + tp)
@class_metric prevalence | Share of rows that are positive
@class_metric selection_rate | Share of rows that are predicted positive
@class_metric youden_index | Youden''s J: sensitivity + specificity - 1

@function fbeta(cm confusion_matrix, beta float8, average text DEFAULT 'binary')
	| float8 | STRICT COST 100 | fbeta | F-beta score, in which recall counts beta times as much
@function confusion_counts(cm confusion_matrix)
	| confusion_counts_result | STRICT COST 100 | confusion_counts
	| The counts tp, fp, fn and tn of a binary matrix
@function confusion_cells(cm confusion_matrix)
	| TABLE (actual text, predicted text, n float8) | STRICT COST 100 ROWS 16 | confusion_cells
	| The cells of a confusion matrix
@function classification_report(cm confusion_matrix)
	| TABLE (class text, "precision" float8, recall float8, f1 float8, support float8)
	| STRICT COST 100 ROWS 4 | classification_report
	| Precision, recall, F1 and support of each class
@function binary_report(cm confusion_matrix)
	| TABLE (metric text, value float8) | STRICT COST 100 ROWS 21 | binary_report
	| The four counts and every metric of a binary matrix
@function make_confusion_matrix(tp float8, fp float8, fn float8, tn float8)
	| confusion_matrix | STRICT COST 50 | make_confusion_matrix | A boolean matrix from its four counts
@function proportion_ci(successes float8, n float8, level float8 DEFAULT 0.95)
	| proportion_ci_result | STRICT COST 50 | proportion_ci | A proportion with Wilson''s interval
@function predicted_class(probabilities float8[], classes anyarray)
	| anyelement | STRICT COST 10 | predicted_class | The class with the highest probability
@function class_probability(label anycompatible, probabilities float8[], classes anycompatiblearray)
	| float8 | STRICT COST 10 | class_probability | The probability that is given to a class
