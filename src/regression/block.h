/*
 * block.h
 *	  Adding rows to a regression summary, a block at a time.
 */
#ifndef METRICS_REGRESSION_BLOCK_H
#define METRICS_REGRESSION_BLOCK_H

#include "regression/moments.h"

#define BLOCK_ROWS 128

extern void report_bad_error(double actual, double predicted, const char *name)
	__attribute__((noreturn));

/* The difference is finite only if both values are. "name" is that of the prediction. */
static inline double
checked_error(double actual, double predicted, const char *name)
{
	double error = predicted - actual;

	if (unlikely(!isfinite(error)))
		report_bad_error(actual, predicted, name);
	return error;
}

/*
 * Adds any number of rows, which have passed checked_error. "weights" are checked and above 0, or
 * NULL if all are 1.
 */
extern void regression_add_rows(RegressionSummary *summary, const double *actual,
								const double *predicted, const double *weights, int count);

#endif
