/*
 * arrays.h
 *	  Arguments that are parallel arrays.
 */
#ifndef METRICS_ARRAYS_H
#define METRICS_ARRAYS_H

#include "fmgr.h"
#include "utils/typcache.h"

typedef struct Elements
{
	const char *argument;
	TypeCacheEntry *type;
	int count;
	Datum *values;
	bool *nulls;
} Elements;

/* The array may have at most one dimension. */
extern Elements array_argument(FunctionCallInfo fcinfo, int n, const char *argument);
extern void check_parallel_arrays(const Elements *first, const Elements *second);

#endif
