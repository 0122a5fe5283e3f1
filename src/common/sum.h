/*
 * sum.h
 *	  Compensated sums, and other arithmetic that must not lose digits.
 */
#ifndef METRICS_SUM_H
#define METRICS_SUM_H

#include <math.h>

/* Every whole number up to this one is a double. */
#define MAX_EXACT_COUNT 9007199254740992.0

/* Sums of fractions agree to this relative error, whatever the order of their terms. */
#define SUM_TOLERANCE 1e-12

/* A sum of finite terms. All zeros is the empty sum. */
typedef struct Sum
{
	double high;
	double low; /* what rounding has dropped from "high" */
} Sum;

/* What rounding dropped from sum = a + b (Knuth's TwoSum). */
static inline double
addition_error(double a, double b, double sum)
{
	double b_part = sum - a;

	return (a - (sum - b_part)) + (b - b_part);
}

static inline void
sum_add(Sum *sum, double term)
{
	double high = sum->high + term;

	sum->low += addition_error(sum->high, term, high);
	sum->high = high;
}

/* Like sum_add, and tells whether nothing was lost, so that the term can be taken out again. */
static inline bool
sum_add_reversibly(Sum *sum, double term)
{
	double high = sum->high + term;
	double error = addition_error(sum->high, term, high);
	double low = sum->low + error;
	bool lossless = addition_error(sum->low, error, low) == 0;

	sum->high = high;
	sum->low = low;
	return lossless;
}

static inline void
sum_merge(Sum *sum, Sum other)
{
	sum_add(sum, other.high);
	sum->low += other.low;
}

static inline double
sum_value(Sum sum)
{
	return sum.high + sum.low;
}

/* What is left of a sum of non-negative terms without some of them. */
static inline double
sum_without(Sum whole, Sum part)
{
	sum_merge(&whole, (Sum){-part.high, -part.low});
	return fmax(sum_value(whole), 0);
}

/*
 * A power of two that brings "total" near 1. Counts scaled by it keep every digit, and their
 * products neither overflow nor vanish.
 */
static inline double
unit_scale(double total)
{
	int exponent;

	(void) frexp(total, &exponent);
	return ldexp(1, -Max(exponent, -1000));
}

/* a * b - c * d, nearly to the last digit even where the products cancel. */
static inline double
difference_of_products(double a, double b, double c, double d)
{
	double left = a * b;
	double right = c * d;

	if (left == 0 || right == 0)
		return left - right;
	return (left - right) + (fma(a, b, -left) - fma(c, d, -right));
}

static inline bool
is_whole(double value)
{
	return value == floor(value);
}

/* For a sum of fractions, which may miss a whole number in one order and hit it in another. */
static inline bool
is_nearly_whole(double value)
{
	return fabs(value - rint(value)) <= value * SUM_TOLERANCE;
}

#endif
