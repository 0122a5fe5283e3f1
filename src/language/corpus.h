/*
 * corpus.h
 *	  The counts of one row of a corpus, which are added up over all rows and scored once.
 */
#ifndef METRICS_CORPUS_H
#define METRICS_CORPUS_H

#include "common/sums.h"

/* Adds to the state of a transition call, and returns that state. */
extern Datum corpus_add(FunctionCallInfo fcinfo, const double *counts, int length,
						GroupOption option, int64 option_value);

/* The counts of the state that a final function was called with. */
extern double *corpus_counts(FunctionCallInfo fcinfo);

#endif
