/*
 * cutoffs.h
 *	  The threshold that meets a caller's bound. Each gives NaN if there is none.
 */
#ifndef METRICS_CUTOFFS_H
#define METRICS_CUTOFFS_H

#include "runs/cursor.h"

extern double threshold_at_recall(RunCursor *cursor, double min_recall);
extern double threshold_at_precision(RunCursor *cursor, double min_precision);
extern double threshold_at_fpr(RunCursor *cursor, double max_fpr);
extern double threshold_at_top(RunCursor *cursor, double max_rows);
extern double threshold_at_rate(RunCursor *cursor, double max_share);

#endif
