-- Drift

@stored_type feature_distribution | feature | How the values of one column are spread
@state feature
@transition feature_rollup_step | feature_distribution
@final feature_summary | feature_distribution

-- A state takes 224 bytes in the aggregate context. Its values are under metrics.work_mem.
@template feature_aggregates type comment
@transition feature_{type}_step | {type}
@transition feature_weighted_{type}_step | {type}, float8
@aggregate feature_summary(x {type}) | feature | feature_{type}_step | 224 | feature_summary
	| {comment}
@aggregate feature_summary(x {type}, weight float8) | feature | feature_weighted_{type}_step | 224
	| feature_summary | {comment}
@end
@feature_aggregates float8 | Summarizes numbers in at most 4,096 bins, and counts the missing ones
@feature_aggregates text | Counts each category, and the missing values
@feature_aggregates boolean | Counts true, false and the missing values
@aggregate rollup(d feature_distribution) | feature | feature_rollup_step | 224 | feature_summary
	| Merges feature distributions into the distribution of all their rows

@row_type drift_result
	| psi float8, jensen_shannon float8, ks float8, wasserstein float8, p_value float8,
	missing_reference float8, missing_current float8, n_reference float8, n_current float8
	| How far a feature has moved, and whether that could be chance
@fold drift | reference feature_distribution, current feature_distribution, bins bigint DEFAULT 10
	| drift_result | Compares the distribution of a feature with a reference
@function drift_bins(reference feature_distribution, current feature_distribution, bins bigint DEFAULT 10)
	| TABLE (bin text, reference_share float8, current_share float8, psi float8)
	| STRICT COST 1000 ROWS 11 | drift_bins | The share of each bin on both sides, and its part of the PSI
