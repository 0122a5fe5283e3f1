-- Scores

@state scores
@transition scores_step | "any", float8
@transition scores_weighted_step | "any", float8, float8
@transition sketch_step | "any", float8
@transition sketch_step | "any", float8, float8
@transition summary_rollup_step | score_summary

-- A state's size in the aggregate context. Its rows are not there, but under metrics.work_mem.
@template score_aggregate signature transition final comment
@aggregate {signature} | scores | {transition} | 128 | {final} | {comment}
@end
@template score_aggregates name final comment
@score_aggregate {name}(label "any", score float8) | scores_step | {final} | {comment}
@score_aggregate {name}(label "any", score float8, weight float8) | scores_weighted_step | {final}
	| {comment}
@end
-- A fold takes about 10 ns for each score of a summary.
@template fold name arguments result comment
@function {name}({arguments}) | {result} | STRICT COST 1000 | {name} | {comment}
@end
@template score_alias name formula comment
@score_aggregates {name} | {formula} | {comment}
@function {name}(s score_summary) | float8 | STRICT COST 1000 | {formula} | {comment}
@end
@template score_metric name comment
@final {name} | float8
@score_alias {name} | {name} | {comment}
@end
@template sketch_aggregate arguments
@aggregate score_sketch({arguments}) | scores | sketch_step | 8192 | score_summary
	| Summarizes scores in at most 4,096 bins
@end
@template loss_form name arguments types comment
@transition {name}_step | {types}
@aggregate {name}({arguments}) | loss | {name}_step | 64 | loss | {comment}
@end
@template loss name comment
@loss_form {name} | label "any", score float8 | "any", float8 | {comment}
@loss_form {name} | label "any", score float8, weight float8 | "any", float8, float8 | {comment}
@fold {name} | s score_summary | float8 | {comment}
@end
@template curve_form name arguments rates comment
@function {name}({arguments}, max_points bigint DEFAULT NULL)
	| TABLE (threshold float8, {rates}, tp float8, fp float8, fn float8, tn float8)
	| CALLED ON NULL INPUT COST 10000 | {name} | {comment}
@end
@template curve name rates comment
@curve_form {name} | s score_summary | {rates} | {comment}
@curve_form {name} | labels anyarray, scores float8[] | {rates} | {comment}
@end
-- Summaries

@final score_summary | score_summary
@score_aggregates score_summary | score_summary | Sums the positive and negative weight at each score
@score_aggregate rollup(s score_summary) | summary_rollup_step | score_summary
	| Merges score summaries into the summary of all their rows
@sketch_aggregate label "any", score float8
@sketch_aggregate label "any", score float8, weight float8
@fold score_sketch | s score_summary | score_summary | Shrinks a summary to at most 4,096 bins
@fold summary_counts | s score_summary | summary_counts_result
	| The positives, negatives and distinct scores of a summary, and whether it is exact
@fold confusion_at | s score_summary, threshold float8 | confusion_matrix
	| The confusion matrix of score >= threshold

-- Metrics without options

@score_metric roc_auc | Area under the ROC curve, in which a tie counts half
@score_alias roc_auc_score | roc_auc | Same as roc_auc
@score_metric gini | Gini coefficient: 2 AUC - 1
@score_metric average_precision | Average precision, not interpolated
@score_metric youden_threshold | The threshold with the largest Youden index
@score_metric best_youden_index | The largest Youden index of any threshold
@score_metric best_f1_threshold | The threshold with the largest F1 score
@score_metric best_f1 | The largest F1 score of any threshold
@score_metric ks_statistic | The largest gap between the true and the false positive rate

@state loss
@final loss | float8
@loss log_loss | Mean logarithmic loss of probabilities, in nats
@loss brier_score | Mean squared error of probabilities

-- Thresholds

@fold threshold_at_recall | s score_summary, min_recall float8 | float8
	| The highest threshold that reaches a recall
@fold threshold_at_precision | s score_summary, min_precision float8 | float8
	| The threshold with the most recall among those that reach a precision
@fold threshold_at_fpr | s score_summary, max_fpr float8 | float8
	| The threshold with the most recall among those within a false positive rate
@fold threshold_at_top | s score_summary, n float8 | float8
	| The lowest threshold that flags at most n rows
@fold threshold_at_rate | s score_summary, max_share float8 | float8
	| The lowest threshold that flags at most a share of the rows
@fold min_cost_threshold | s score_summary, fp_cost float8, fn_cost float8 | float8
	| The threshold whose errors cost least

-- Areas, intervals and tests

@function interpolated_average_precision(s score_summary, points bigint DEFAULT NULL,
	total_positives float8 DEFAULT NULL)
	| float8 | CALLED ON NULL INPUT COST 1000 | interpolated_average_precision
	| Interpolated average precision over all, 11 or 101 recall levels
@fold partial_roc_auc | s score_summary, max_fpr float8, standardized boolean DEFAULT true | float8
	| Area under the ROC curve up to a false positive rate
@fold roc_auc_bounds | s score_summary | roc_auc_bounds_result
	| Bounds that are certain to hold the exact AUC of the rows behind a sketch
@fold roc_auc_ci | s score_summary, level float8 DEFAULT 0.95 | roc_auc_ci_result
	| The AUC with DeLong''s confidence interval
@final roc_auc_ci | roc_auc_ci_result
@score_aggregate roc_auc_ci(label "any", score float8) | scores_step | roc_auc_ci
	| The AUC with DeLong''s 95% confidence interval
@fold roc_auc_test_unpaired | s_a score_summary, s_b score_summary | roc_auc_test_result
	| DeLong''s test of the AUCs of two independent samples

@state paired
@transition paired_step | "any", float8, float8
@final paired | roc_auc_test_result
@aggregate roc_auc_test_paired(label "any", score_a float8, score_b float8)
	| paired | paired_step | 2048 | paired | DeLong''s test of the AUCs of two models on the same rows

-- Curves and tables

@curve roc_curve | fpr float8, tpr float8 | The points of the ROC curve, highest threshold first
@curve pr_curve | recall float8, "precision" float8
	| The points of the precision-recall curve, highest threshold first
@function gains_table(s score_summary, buckets bigint DEFAULT 10)
	| TABLE (bucket integer, min_score float8, n float8, positives float8, positive_rate float8,
	cumulative_share float8, gain float8, lift float8)
	| STRICT COST 1000 ROWS 10 | gains_table | Cumulative gain and lift by bucket, best scores first
@function calibration_curve(s score_summary, bins bigint DEFAULT 10, strategy text DEFAULT 'uniform')
	| TABLE (bin integer, lower float8, upper float8, n float8, mean_score float8, positive_rate float8)
	| STRICT COST 1000 ROWS 10 | calibration_curve | The mean score and the positive rate of each bin
@fold calibration_error | s score_summary, bins bigint DEFAULT 10, strategy text DEFAULT 'uniform'
	| float8 | Mean absolute gap between the mean score and the positive rate of the bins
@fold psi | s_reference score_summary, s_current score_summary, bins bigint DEFAULT 10 | float8
	| Population stability index over the quantile bins of the reference
