/*
 * measures.h
 *	  The measures of one query's ranking, which must be sorted. Each is NaN where it is undefined.
 */
#ifndef METRICS_MEASURES_H
#define METRICS_MEASURES_H

#include "ranking/ranking.h"

typedef double (*RankingMeasure)(const Ranking *ranking);

extern double ranked_reciprocal_rank(const Ranking *ranking);
extern double ranked_success(const Ranking *ranking);
extern double ranked_precision(const Ranking *ranking);
extern double ranked_recall(const Ranking *ranking);
extern double ranked_average_precision(const Ranking *ranking);
extern double ranked_ndcg(const Ranking *ranking);

#endif
