/*
 * optimum.h
 *	  The threshold that is best by some measure, and that measure. Each gives NaN where undefined.
 */
#ifndef METRICS_OPTIMUM_H
#define METRICS_OPTIMUM_H

#include "runs/cursor.h"

extern double youden_threshold(RunCursor *cursor);
extern double best_youden_index(RunCursor *cursor);
extern double ks_statistic(RunCursor *cursor);
extern double best_f1_threshold(RunCursor *cursor);
extern double best_f1(RunCursor *cursor);
extern double min_cost_threshold(RunCursor *cursor, double fp_cost, double fn_cost);

#endif
