/*
 * lcs.h
 *	  Longest common subsequences of tokens.
 */
#ifndef METRICS_LCS_H
#define METRICS_LCS_H

#include "language/tokens.h"

/* Memory for comparing one hypothesis, or parts of it, with any number of references. */
typedef struct LcsWorkspace
{
	uint64 *positions; /* for each token id, where it is in the current block; otherwise all 0 */
	bool *carries;	   /* for each token of the hypothesis, from one block to the next */
} LcsWorkspace;

extern LcsWorkspace lcs_workspace(Tokens hypothesis);

/* Takes memory linear in the hypothesis. */
extern int lcs_length(LcsWorkspace workspace, Tokens reference, Tokens hypothesis);

/*
 * Sets "used" at the positions of the reference that are in the subsequence which rouge-score
 * picks. Takes a bit of memory for each pair of tokens.
 */
extern void lcs_mark(LcsWorkspace workspace, Tokens reference, Tokens hypothesis, bool *used);

#endif
