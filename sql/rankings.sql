-- Rankings: over the candidates of one query

@state ranking
@transition ranking_add | "any", float8
@transition ranking_add | "any", float8, bigint
@final first_relevant_rank | float8
@final reciprocal_rank | float8
@final success | float8
@final ranked_precision | float8
@final ranked_recall | float8
@final ranked_average_precision | float8
@final ndcg | float8

-- The sizes are those of 100 candidates, and of k = 10.
@template of_ranking name final comment
@aggregate {name}(relevance "any", score float8) | ranking | ranking_add | 2500 | {final}
	| {comment}
@end
@template of_top_k name final comment
@aggregate {name}(relevance "any", score float8, k bigint) | ranking | ranking_add | 680 | {final}
	| {comment}
@end

@of_ranking first_relevant_rank | first_relevant_rank
	| Rank of the first relevant candidate of a query
@of_ranking reciprocal_rank | reciprocal_rank
	| 1 / rank of the first relevant candidate of a query
@of_ranking ranked_average_precision | ranked_average_precision
	| Mean precision at the relevant documents of a query
@of_ranking ndcg | ndcg | Normalized discounted cumulative gain of a query
@of_top_k reciprocal_rank_at_k | reciprocal_rank
	| 1 / rank of the first relevant candidate among the top k of a query
@of_top_k success_at_k | success | Whether any of the top k candidates of a query is relevant
@of_top_k precision_at_k | ranked_precision
	| Share of the top k ranks of a query that hold a relevant candidate
@of_top_k recall_at_k | ranked_recall
	| Share of the relevant documents of a query that are among its top k
@of_top_k average_precision_at_k | ranked_average_precision
	| Mean precision at the relevant documents of a query, 0 at those below rank k
@of_top_k ndcg_at_k | ndcg | Normalized discounted cumulative gain of the top k of a query

-- Rankings: over queries

@state ranks
@transition ranks_add | float8
@transition ranks_add | float8, bigint
@final mrr | float8
@final hits | float8
@final mean_rank | float8

@template of_ranks signature final comment
@aggregate {signature} | ranks | ranks_add | 80 | {final} | {comment}
@end

@of_ranks mrr(rank float8) | mrr | Mean reciprocal rank; a NULL rank is a miss
@of_ranks mrr_at_k(rank float8, k bigint) | mrr
	| Mean reciprocal rank; a NULL rank or one above k is a miss
@of_ranks hits_at_k(rank float8, k bigint) | hits | Share of queries whose rank is at most k
@of_ranks mean_rank(rank float8) | mean_rank | Mean rank; NULL if any query missed

@function answer_rank(answer anycompatible, proposals anycompatiblearray)
	| float8 | STRICT COST 50 | answer_rank | First position of an answer among ordered proposals
@function answer_rank(answer anycompatible, proposals anycompatiblearray, known anycompatiblearray)
	| float8 | CALLED ON NULL INPUT COST 100 | answer_rank
	| First position of an answer among ordered proposals, without the other known answers
