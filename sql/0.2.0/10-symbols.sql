-- One C function for each signature, and one state for all the aggregates over sums

@state sums

@template repoint_to_sums family
@repoint metrics_{family}_combine(internal, internal) | internal | CALLED ON NULL INPUT
	| sums_combine
@repoint metrics_{family}_serialize(internal) | bytea | STRICT | sums_serialize
@repoint metrics_{family}_deserialize(bytea, internal) | internal | STRICT | sums_deserialize
@end
@repoint_to_sums loss
@repoint_to_sums ranks
@repoint_to_sums surprisal
@repoint_to_sums corpus

@repoint_transition sketch_step | "any", float8 | sketch_any_step
@repoint_transition sketch_step | "any", float8, float8 | sketch_weighted_step
@repoint_transition log_loss_step | "any", float8 | log_loss_any_step
@repoint_transition log_loss_step | "any", float8, float8 | log_loss_weighted_step
@repoint_transition brier_score_step | "any", float8 | brier_score_any_step
@repoint_transition brier_score_step | "any", float8, float8 | brier_score_weighted_step
@repoint_transition ranks_step | float8 | all_ranks_step
@repoint_transition ranks_step | float8, bigint | top_ranks_step
@repoint_transition surprisal_step | float8 | token_step
@repoint_transition surprisal_step | float8, float8 | sequence_step

@template repoint_curve_form name arguments rates source
@repoint {name}({arguments}, max_points bigint DEFAULT NULL)
	| TABLE (threshold float8, {rates}, tp float8, fp float8, fn float8, tn float8)
	| CALLED ON NULL INPUT COST 10000 | {name}_of_{source}
@end
@template repoint_curve name rates
@repoint_curve_form {name} | s score_summary | {rates} | summary
@repoint_curve_form {name} | labels anyarray, scores float8[] | {rates} | arrays
@end
@repoint_curve roc_curve | fpr float8, tpr float8
@repoint_curve pr_curve | recall float8, "precision" float8
