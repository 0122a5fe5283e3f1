/*
 * ranking.h
 *	  The state that the aggregates over one query's candidates share.
 */
#ifndef METRICS_RANKING_H
#define METRICS_RANKING_H

#include "common/sum.h"
#include "ranking/shortlist.h"

/* Candidates of one score. */
typedef struct Tie
{
	int64 size;
	int64 relevant;
	Sum gain;
} Tie;

typedef struct Ranking
{
	int64 k;
	int64 relevant;	 /* all relevant documents, retrieved or not */
	Shortlist top;	 /* the k best candidates: the score's key, and the gain */
	Shortlist ideal; /* the k highest gains: the gain's key */
	Tie overflow;	 /* candidates that tie with the worst of "top" but found no room there */
	bool sorted;
} Ranking;

static inline void
tie_add(Tie *tie, double gain)
{
	tie->size++;
	tie->relevant += gain > 0;
	sum_add(&tie->gain, gain);
}

static inline void
tie_merge(Tie *tie, const Tie *other)
{
	tie->size += other->size;
	tie->relevant += other->relevant;
	sum_merge(&tie->gain, other->gain);
}

/* The ranking and all that it comes to hold live in this context. */
extern Ranking *ranking_create(MemoryContext context, int64 k);

/* A document is added once if it is relevant, and once if it was retrieved. */
extern void ranking_add_relevant(Ranking *ranking, double gain);
extern void ranking_add_retrieved(Ranking *ranking, double gain, double score);

/* Sorts both shortlists, unless another metric already has. */
extern const Ranking *ranking_sort(Ranking *ranking);

#endif
