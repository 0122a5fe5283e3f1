/*
 * corpus.c
 *	  The counts of one row of a corpus, which are added up over all rows and scored once.
 */
#include "postgres.h"

#include "language/corpus.h"

#define FIRST_COUNT (TOTAL_WEIGHT + 1)

Datum
corpus_add(FunctionCallInfo fcinfo, const double *counts, int length, GroupOption option,
		   int64 option_value)
{
	Sums *sums = sums_with_option(fcinfo, FIRST_COUNT + length, option, option_value);

	sums_count(sums, TOTAL_WEIGHT, 1);
	for (int i = 0; i < length; i++)
		sums_count(sums, FIRST_COUNT + i, counts[i]);
	PG_RETURN_POINTER(sums);
}

double *
corpus_counts(FunctionCallInfo fcinfo)
{
	const Sums *sums = (Sums *) PG_GETARG_POINTER(0);
	double *counts = palloc(sums->count * sizeof(double));

	for (int i = FIRST_COUNT; i < sums->count; i++)
		counts[i - FIRST_COUNT] = sums_value(sums, i);
	return counts;
}
