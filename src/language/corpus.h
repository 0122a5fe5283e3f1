/*
 * corpus.h
 *	  The counts of one row of a corpus, which are added up over all rows and scored once.
 */
#ifndef METRICS_CORPUS_H
#define METRICS_CORPUS_H

#include "common/sums.h"

#define MAX_CORPUS_COUNTS 36

typedef struct RowCounts
{
	GroupOption option;
	int64 option_value;
	int length;
	double counts[MAX_CORPUS_COUNTS]; /* the metric gives these their meaning */
} RowCounts;

/* Adds to the state of a transition call, and returns that state. */
extern Datum corpus_add(FunctionCallInfo fcinfo, const RowCounts *row);

/* The counts of the state that a final function was called with. */
extern double *corpus_counts(FunctionCallInfo fcinfo);

#endif
