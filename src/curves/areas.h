/*
 * areas.h
 *	  Areas under the ROC and precision-recall curves. Each gives NaN where it is undefined.
 */
#ifndef METRICS_AREAS_H
#define METRICS_AREAS_H

#include "summary/summary.h"

typedef struct AucBounds
{
	double lower;
	double upper;
} AucBounds;

extern double roc_auc(RunCursor *cursor);
extern double gini(RunCursor *cursor);
extern double partial_roc_auc(RunCursor *cursor, double max_fpr, bool standardized);
extern AucBounds roc_auc_bounds(const Summary *summary);

extern double average_precision(RunCursor *cursor);

/* Over "levels" evenly spaced recalls, or over all if that is 0. */
extern double interpolated_average_precision(RunCursor *cursor, int levels, double total_positives);

#endif
