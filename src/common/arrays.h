/*
 * arrays.h
 *	  Arguments that are arrays.
 */
#ifndef METRICS_ARRAYS_H
#define METRICS_ARRAYS_H

#include "utils/typcache.h"

#include "common/function.h"

typedef struct Elements
{
	const char *argument;
	TypeCacheEntry *type;
	int count;
	Datum *values;
	bool *nulls;
} Elements;

/* The elements of a float8[], where they lie in the row. They may not be aligned. */
typedef struct NumberArray
{
	int count;
	const char *data; /* NULL if an element is NULL */
} NumberArray;

/* An array may have at most one dimension. */
extern void check_dimensions(int dimensions, const char *argument);
extern Elements array_elements(Datum value, const char *argument);
extern NumberArray number_array_argument(FunctionCallInfo fcinfo, int n, const char *argument);

extern void check_same_length(const char *first, int first_count, const char *second,
							  int second_count);
extern void check_parallel_arrays(const Elements *first, const Elements *second);

extern void report_nan_element(const char *argument) __attribute__((noreturn));

static inline Elements
array_argument(FunctionCallInfo fcinfo, int n, const char *argument)
{
	return array_elements(PG_GETARG_DATUM(n), argument);
}

static inline double
number_at(NumberArray array, int position)
{
	double number;

	memcpy(&number, array.data + position * sizeof(double), sizeof(double));
	return number;
}

/* Like checked_score, with a hint that works on an array. */
static inline double
score_at(NumberArray array, int position, const char *argument)
{
	double score = number_at(array, position);

	if (unlikely(isnan(score)))
		report_nan_element(argument);
	return score;
}

#endif
