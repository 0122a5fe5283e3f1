-- Twins for boolean and text labels, of the class and score aggregates of version 0.1.0

@template class_transitions form arguments
@transition {form}_step | {arguments}
@transition {form}_inverse | {arguments}
@end
@template typed_class_transitions type
@class_transitions classes_{type} | {type}, {type}
@class_transitions classes_weighted_{type} | {type}, {type}, float8
@class_transitions classes_averaged_{type} | {type}, {type}, text
@end
@typed_class_transitions boolean
@typed_class_transitions text

@class_twins confusion_matrix | confusion_matrix | Counts each pair of actual and predicted class
@class_twins accuracy | accuracy | Share of rows whose class is predicted right
@class_twins accuracy_score | accuracy | Same as accuracy
@class_twins error_rate | error_rate | Share of rows whose class is predicted wrong
@class_twins balanced_accuracy | balanced_accuracy | Mean recall of the classes
@class_twins mcc | mcc | Matthews correlation coefficient
@class_twins cohen_kappa | cohen_kappa | Cohen''s kappa: agreement beyond chance
@averaged_twins precision_score | precision_score | Precision: tp / (tp + fp)
@averaged_twins ppv | precision_score | Same as precision_score
@averaged_twins recall | recall | Recall: tp / (tp + fn)
@averaged_twins recall_score | recall | Same as recall
@averaged_twins sensitivity | recall | Same as recall
@averaged_twins f1 | f1 | F1 score: 2 tp / (2 tp + fp + fn)
@averaged_twins f1_score | f1 | Same as f1
@averaged_twins dice | f1 | Same as f1
@averaged_twins jaccard | jaccard | Jaccard index: tp / (tp + fp + fn)
@class_twins specificity | specificity | Specificity: tn / (tn + fp)
@class_twins npv | npv | Negative predictive value: tn / (tn + fn)
@class_twins false_positive_rate | false_positive_rate | False positive rate: fp / (fp + tn)
@class_twins false_negative_rate | false_negative_rate | False negative rate: fn / (fn + tp)
@class_twins false_discovery_rate | false_discovery_rate | False discovery rate: fp / (fp + tp)
@class_twins prevalence | prevalence | Share of rows that are positive
@class_twins selection_rate | selection_rate | Share of rows that are predicted positive
@class_twins youden_index | youden_index | Youden''s J: sensitivity + specificity - 1

@label_transitions scores | float8
@label_transitions scores_weighted | float8, float8

@score_twins score_summary | score_summary | Sums the positive and negative weight at each score
@score_twins roc_auc | roc_auc | Area under the ROC curve, in which a tie counts half
@score_twins roc_auc_score | roc_auc | Same as roc_auc
@score_twins gini | gini | Gini coefficient: 2 AUC - 1
@score_twins average_precision | average_precision | Average precision, not interpolated
@score_twins youden_threshold | youden_threshold | The threshold with the largest Youden index
@score_twins best_youden_index | best_youden_index | The largest Youden index of any threshold
@score_twins best_f1_threshold | best_f1_threshold | The threshold with the largest F1 score
@score_twins best_f1 | best_f1 | The largest F1 score of any threshold
@score_twins ks_statistic | ks_statistic | The largest gap between the true and the false positive rate
@label_twins roc_auc_ci | score float8 | scores | scores | 128 | roc_auc_ci
	| The AUC with DeLong''s 95% confidence interval

@label_transitions paired | float8, float8
@label_twins roc_auc_test_paired | score_a float8, score_b float8 | paired | paired | 2048 | paired
	| DeLong''s test of the AUCs of two models on the same rows

@template twins_with_transitions name form family bytes final comment
@label_transitions {form} | float8
@label_transitions {form}_weighted | float8, float8
@label_twins {name} | score float8 | {family} | {form} | {bytes} | {final} | {comment}
@label_twins {name} | score float8, weight float8 | {family} | {form}_weighted | {bytes} | {final}
	| {comment}
@end
@twins_with_transitions score_sketch | sketch | scores | 128 | score_summary
	| Summarizes scores in at most 4,096 bins
@twins_with_transitions log_loss | log_loss | sums | 64 | loss
	| Mean logarithmic loss of probabilities, in nats
@twins_with_transitions brier_score | brier_score | sums | 64 | loss
	| Mean squared error of probabilities
