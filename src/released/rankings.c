/*
 * rankings.c
 *	  The symbols of version 0.1.0 for rankings.
 */
#include "postgres.h"

#include "released/released.h"

SPLIT(metrics_ranking_step, 3, metrics_ranking_any_step, metrics_top_ranking_any_step)
SPLIT(metrics_answer_rank, 2, metrics_raw_answer_rank, metrics_filtered_answer_rank)
