-- The transition functions whose aggregates the batch scan serves. Their states may use the memory
-- context and the EState of the aggregate, and nothing else of it.

@support batch_scan_support | internal | internal | STRICT

@template batched name arguments
ALTER FUNCTION metrics_{name}(internal, {arguments}) SUPPORT metrics_batch_scan_support;
@end
@template batched_classes form option
@batched {form}_step | "any", "any", {option}
@batched {form}_boolean_step | boolean, boolean, {option}
@end
@template batched_integers type
@batched classes_{type}_step | {type}, {type}
@batched classes_graded_{type}_step | {type}, {type}, text
@end
@template batched_labels form any_step arguments
@batched {any_step} | "any", {arguments}
@batched {form}_boolean_step | boolean, {arguments}
@batched {form}_text_step | text, {arguments}
@end
@template batched_scores form weighted_step
@batched_labels {form} | {form}_step | float8
@batched_labels {form}_weighted | {weighted_step} | float8, float8
@end

@batched classes_step | "any", "any"
@batched classes_boolean_step | boolean, boolean
@batched classes_text_step | text, text
@batched_classes classes_weighted | float8
@batched classes_weighted_text_step | text, text, float8
@batched_classes classes_averaged | text
@batched classes_averaged_text_step | text, text, text
@batched_classes classes_graded | text
@batched_integers smallint
@batched_integers integer
@batched_integers bigint

@batched_scores scores | scores_weighted_step
@batched_scores sketch | sketch_step
@batched_scores log_loss | log_loss_step
@batched_scores brier_score | brier_score_step
@batched_labels paired | paired_step | float8, float8

@batched regression_step | float8, float8
@batched regression_weighted_step | float8, float8, float8
@batched pinball_loss_step | float8, float8, float8
@batched pinball_loss_weighted_step | float8, float8, float8, float8
