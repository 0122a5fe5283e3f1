/*
 * arguments.h
 *	  Reading and checking scores, weights, bounds and options.
 */
#ifndef METRICS_ARGUMENTS_H
#define METRICS_ARGUMENTS_H

#include <float.h>

#include "common/function.h"

#define MAX_TOTAL_WEIGHT 1e300

/* How far past 0 or 1 rounding may have put a probability. */
#define PROBABILITY_ROUNDING 1e-4

typedef enum RangeEnds
{
	ENDS_INCLUDED,
	LOW_EXCLUDED,
	ENDS_EXCLUDED
} RangeEnds;

/* Values as a message shows them: in full for a number, cut short for long text. */
extern char *show_number(double value);
extern char *show_text(const char *data, int length);

/* Text as a literal for a hint. Cut short it would match nothing, so a long one is left out. */
extern char *hint_literal(const char *data, int length);

/* "high" may be DBL_MAX for any finite number, or INFINITY. */
extern double range_argument(FunctionCallInfo fcinfo, int n, const char *name, double low,
							 double high, RangeEnds ends);

/* A bigint of at least "low". Above "limit" the error is of class 54. */
extern int64 count_argument(FunctionCallInfo fcinfo, int n, const char *name, int64 low,
							int64 limit);

/* The same, with a hint for a value above the limit. */
extern int64 limited_argument(FunctionCallInfo fcinfo, int n, const char *name, int64 low,
							  int64 limit, const char *hint);

/* The position of a text argument in "choices", which ends with NULL. */
extern int option_argument(FunctionCallInfo fcinfo, int n, const char *name,
						   const char *const *choices);

extern void report_changed_option(const char *name, const char *first, const char *second)
	__attribute__((noreturn));
extern void report_nan_score(const char *name) __attribute__((noreturn));
extern void report_improbable(double value, const char *name, const char *hint)
	__attribute__((noreturn));
extern void report_bad_weight(double weight) __attribute__((noreturn));
extern void report_total_weight(double total) __attribute__((noreturn));

static inline double
checked_score(double score, const char *name)
{
	if (unlikely(isnan(score)))
		report_nan_score(name);
	return score;
}

static inline bool
is_probability(double value)
{
	return value >= -PROBABILITY_ROUNDING && value <= 1 + PROBABILITY_ROUNDING;
}

/* The value, or the nearer of 0 and 1 if it is just outside. NaN is refused. "hint" may be NULL. */
static inline double
checked_probability(double value, const char *name, const char *hint)
{
	if (likely(value >= 0 && value <= 1))
		return value;
	if (!is_probability(value))
		report_improbable(value, name, hint);
	return value < 0 ? 0 : 1;
}

static inline double
checked_weight(double weight)
{
	if (unlikely(!(weight >= 0 && weight <= MAX_TOTAL_WEIGHT)))
		report_bad_weight(weight);
	return weight;
}

static inline void
check_total_weight(double total)
{
	if (unlikely(total > MAX_TOTAL_WEIGHT))
		report_total_weight(total);
}

/*
 * The weight of the row (truth, output) or (truth, output, weight) that a transition function was
 * called with. It is 0 if the row is to be skipped.
 */
static inline double
plain_row_weight(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(1) || PG_ARGISNULL(2) ? 0 : 1;
}

static inline double
row_weight(FunctionCallInfo fcinfo)
{
	if (PG_ARGISNULL(1) || PG_ARGISNULL(2) || PG_ARGISNULL(3))
		return 0;
	return checked_weight(PG_GETARG_FLOAT8(3));
}

#endif
