/*
 * sums.c
 *	  The symbols of version 0.1.0 for the aggregates over sums.
 */
#include "postgres.h"

#include "released/released.h"

RENAMED(metrics_loss_combine, metrics_sums_combine)
RENAMED(metrics_loss_serialize, metrics_sums_serialize)
RENAMED(metrics_loss_deserialize, metrics_sums_deserialize)

RENAMED(metrics_ranks_combine, metrics_sums_combine)
RENAMED(metrics_ranks_serialize, metrics_sums_serialize)
RENAMED(metrics_ranks_deserialize, metrics_sums_deserialize)

RENAMED(metrics_surprisal_combine, metrics_sums_combine)
RENAMED(metrics_surprisal_serialize, metrics_sums_serialize)
RENAMED(metrics_surprisal_deserialize, metrics_sums_deserialize)

RENAMED(metrics_corpus_combine, metrics_sums_combine)
RENAMED(metrics_corpus_serialize, metrics_sums_serialize)
RENAMED(metrics_corpus_deserialize, metrics_sums_deserialize)

SPLIT(metrics_log_loss_step, 3, metrics_log_loss_any_step, metrics_log_loss_weighted_step)
SPLIT(metrics_brier_score_step, 3, metrics_brier_score_any_step, metrics_brier_score_weighted_step)
SPLIT(metrics_ranks_step, 2, metrics_all_ranks_step, metrics_top_ranks_step)
SPLIT(metrics_surprisal_step, 2, metrics_token_step, metrics_sequence_step)
