/*
 * stored.h
 *	  The bytes of the type regression_summary, and the check of one that comes from outside.
 */
#ifndef METRICS_REGRESSION_STORED_H
#define METRICS_REGRESSION_STORED_H

#include "common/bytes.h"
#include "regression/moments.h"

#define REGRESSION_FORMAT 1

extern void regression_write(StringInfo buffer, const RegressionSummary *summary);

/* These two return a sentence on what is wrong, or NULL. Reading checks only the layout. */
extern const char *regression_read(StringInfoData buffer, RegressionSummary *summary);
extern const char *regression_problem(const RegressionSummary *summary);

extern void regression_from_datum(Datum datum, RegressionSummary *summary);
extern Datum regression_datum(const RegressionSummary *summary);

#endif
