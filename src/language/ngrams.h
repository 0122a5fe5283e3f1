/*
 * ngrams.h
 *	  Counting the n-grams that a hypothesis shares with its references.
 */
#ifndef METRICS_NGRAMS_H
#define METRICS_NGRAMS_H

#include "language/tokens.h"

#define MAX_NGRAM_ORDER 9

/* Shared n-grams, each counted no more often than it occurs on either side. */
typedef struct Matches
{
	int of_order[MAX_NGRAM_ORDER + 1]; /* from 1 */
} Matches;

/*
 * The matches of each reference, up to this order. The element for the hypothesis has those of all
 * references together, where an n-gram counts as in the reference that has it most often.
 */
extern Matches *match_ngrams(const Tokens *tokens, int texts, int max_order);

static inline int
ngram_count(Tokens tokens, int order)
{
	return Max(tokens.count - order + 1, 0);
}

#endif
