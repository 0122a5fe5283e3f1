/*
 * corpus.h
 *	  The state of BLEU and chrF, which add up counts over all rows and score them once.
 */
#ifndef METRICS_CORPUS_H
#define METRICS_CORPUS_H

#include "common/function.h"

#define MAX_CORPUS_COUNTS 36

typedef struct Corpus
{
	/* The option that all rows must agree on, and its value, as a message shows them. */
	char option[12];
	char value[8];

	/* The metric gives these their meaning. */
	int64 counts[MAX_CORPUS_COUNTS];
} Corpus;

/* Adds to the state of a transition call, and returns that state. "more" may be NULL. */
extern Datum corpus_add(FunctionCallInfo fcinfo, const Corpus *more);

/* The counts that a final function was called with. */
static inline const int64 *
corpus_counts(FunctionCallInfo fcinfo)
{
	return ((const Corpus *) PG_GETARG_POINTER(0))->counts;
}

#endif
