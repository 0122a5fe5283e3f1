/*
 * relevance.h
 *	  Reading a relevance of any boolean or number type.
 */
#ifndef METRICS_RELEVANCE_H
#define METRICS_RELEVANCE_H

#include "common/function.h"

/* The gains of as many rows as a bigint can count have a finite sum. */
#define MAX_RELEVANCE 1e280

/* The gain of argument n, which is not NULL: its value, or 0 if that is negative. */
typedef double (*GainReader)(FunctionCallInfo fcinfo, int n);

/* Uses fn_expr and fn_extra. The others need neither. */
extern double any_gain(FunctionCallInfo fcinfo, int n);
extern double text_gain(FunctionCallInfo fcinfo, int n);

extern void report_bad_relevance(double relevance) __attribute__((noreturn));

static inline double
checked_gain(double relevance)
{
	if (unlikely(!isfinite(relevance) || relevance > MAX_RELEVANCE))
		report_bad_relevance(relevance);
	return relevance > 0 ? relevance : 0;
}

static inline double
boolean_gain(FunctionCallInfo fcinfo, int n)
{
	return PG_GETARG_BOOL(n);
}

static inline double
float8_gain(FunctionCallInfo fcinfo, int n)
{
	return checked_gain(PG_GETARG_FLOAT8(n));
}

#endif
