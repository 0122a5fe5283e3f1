-- Arrays of probabilities
--
-- A label is "any", or one of three exact types, which Citus needs. As preferred types, text and
-- float8 take all other strings and numbers without ambiguity, and bigint keeps all of its digits.
-- A quoted literal or a driver's list has no type and prefers text, so classes may be text too.

@function predicted_class(probabilities float8[]) | integer | STRICT COST 10 | predicted_position
	| The position of the highest probability, counted from 0
@function predicted_class(probabilities float8[], classes text) | text | STRICT COST 100
	| predicted_class_of_literal | The class with the highest probability

-- The mean losses and top-k accuracy keep the state of sums, and check more when two are combined.
@support class_means_combine | internal, internal | internal | CALLED ON NULL INPUT
@function metrics_class_means_serialize(internal) | bytea | STRICT | sums_serialize
	| Support function of metrics
@function metrics_class_means_deserialize(bytea, internal) | internal | STRICT | sums_deserialize
	| Support function of metrics
@state class_scores

@final multiclass_roc_auc | float8
@final multiclass_average_precision | float8
@final multiclass_log_loss | float8
@final multiclass_brier_score | float8
@final top_k_accuracy | float8

-- The size is that of ten classes, whose rows are elsewhere.
@template class_areas step arguments
@transition {step} | {arguments}
@aggregate multiclass_roc_auc({arguments}) | class_scores | {step} | 1536 | multiclass_roc_auc
	| Mean AUC of each class against the rest
@aggregate multiclass_average_precision({arguments}) | class_scores | {step} | 1536
	| multiclass_average_precision | Mean average precision of each class against the rest
@end
@template class_losses step arguments
@transition {step} | {arguments}
@aggregate multiclass_log_loss({arguments}) | class_means | {step} | 64 | multiclass_log_loss
	| Mean logarithmic loss of the probabilities of several classes, in nats
@aggregate multiclass_brier_score({arguments}) | class_means | {step} | 64 | multiclass_brier_score
	| Mean squared error of probabilities, summed over the classes
@end
@template class_top_k step arguments
@transition {step} | {arguments}, k bigint
@aggregate top_k_accuracy({arguments}, k bigint) | class_means | {step} | 64 | top_k_accuracy
	| Share of rows whose label is among the k likeliest classes
@end
@template probability_forms suffix row array
@class_areas class_scores_{suffix} | {row}
@class_areas class_scores_array_{suffix} | {row}, classes {array}
@class_areas class_scores_option_{suffix} | {row}, classes_or_average text
@class_areas class_scores_array_averaged_{suffix} | {row}, classes {array}, average text
@class_areas class_scores_literal_averaged_{suffix} | {row}, classes text, average text
@class_losses class_losses_{suffix} | {row}
@class_losses class_losses_array_{suffix} | {row}, classes {array}
@class_losses class_losses_literal_{suffix} | {row}, classes text
@class_top_k class_top_k_{suffix} | {row}
@class_top_k class_top_k_array_{suffix} | {row}, classes {array}
@class_top_k class_top_k_literal_{suffix} | {row}, classes text
@end

@probability_forms any_step | label "any", probabilities float8[] | anyarray
@probability_forms float8_step | label float8, probabilities float8[] | float8[]
@probability_forms bigint_step | label bigint, probabilities float8[] | bigint[]
@probability_forms text_step | label text, probabilities float8[] | text[]
