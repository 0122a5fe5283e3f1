-- Exactly typed twins of the ranking aggregates, for Citus. Every number goes to the one for float8,
-- and the one for text keeps a bare literal or NULL from being ambiguous.

@template whole_ranking name type final comment
@aggregate {name}(relevance {type}, score float8) | ranking | ranking_{type}_step | 2500 | {final}
	| {comment}
@end
@template top_ranking name type final comment
@aggregate {name}(relevance {type}, score float8, k bigint) | ranking | top_ranking_{type}_step
	| 680 | {final} | {comment}
@end
@template ranking_twins type
@transition ranking_{type}_step | {type}, float8
@transition top_ranking_{type}_step | {type}, float8, bigint
@whole_ranking first_relevant_rank | {type} | first_relevant_rank
	| Rank of the first relevant candidate of a query
@whole_ranking reciprocal_rank | {type} | reciprocal_rank
	| 1 / rank of the first relevant candidate of a query
@whole_ranking ranked_average_precision | {type} | ranked_average_precision
	| Mean precision at the relevant documents of a query
@whole_ranking ndcg | {type} | ndcg | Normalized discounted cumulative gain of a query
@top_ranking reciprocal_rank_at_k | {type} | reciprocal_rank
	| 1 / rank of the first relevant candidate among the top k of a query
@top_ranking success_at_k | {type} | success
	| Whether any of the top k candidates of a query is relevant
@top_ranking precision_at_k | {type} | ranked_precision
	| Share of the top k ranks of a query that hold a relevant candidate
@top_ranking recall_at_k | {type} | ranked_recall
	| Share of the relevant documents of a query that are among its top k
@top_ranking average_precision_at_k | {type} | ranked_average_precision
	| Mean precision at the relevant documents of a query, 0 at those below rank k
@top_ranking ndcg_at_k | {type} | ndcg
	| Normalized discounted cumulative gain of the top k of a query
@end
@ranking_twins boolean
@ranking_twins float8
@ranking_twins text

-- Rankings from two arrays. They are not strict, since a NULL list has retrieved nothing.

@template list_function name comment
@function {name}(relevant anycompatiblearray, ranked anycompatiblearray, k bigint DEFAULT NULL)
	| float8 | CALLED ON NULL INPUT COST 100 | {name} | {comment}
@end
@list_function list_precision | Share of the top k ranks of a list that hold a relevant item
@list_function list_recall | Share of the relevant items that are among the top k of a list
@list_function list_success | Whether any of the top k items of a list is relevant
@list_function list_reciprocal_rank | 1 / rank of the first relevant item among the top k of a list
@list_function list_average_precision
	| Mean precision at the relevant items, 0 at those that are not among the top k of a list
@list_function list_ndcg | Normalized discounted cumulative gain of the top k of a list
