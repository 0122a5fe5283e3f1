/*
 * cutoff.h
 *	  The k of the aggregates whose names end in _at_k.
 */
#ifndef METRICS_CUTOFF_H
#define METRICS_CUTOFF_H

#include "common/arguments.h"

#define NO_CUTOFF PG_INT64_MAX

/* The argument must not be NULL. */
static inline int64
cutoff_argument(FunctionCallInfo fcinfo, int n)
{
	/* This runs for every row, so a good value does not pay for a call. */
	return likely(PG_GETARG_INT64(n) >= 1) ? PG_GETARG_INT64(n)
										   : count_argument(fcinfo, n, "k", 1, NO_CUTOFF);
}

static inline void
check_same_cutoff(int64 first, int64 second)
{
	if (unlikely(first != second))
		report_changed_option("k", psprintf(INT64_FORMAT, first), psprintf(INT64_FORMAT, second));
}

#endif
