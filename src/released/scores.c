/*
 * scores.c
 *	  The symbols of version 0.1.0 for sketches and curves.
 */
#include "postgres.h"

#include "released/released.h"

SPLIT(metrics_sketch_step, 3, metrics_sketch_any_step, metrics_sketch_weighted_step)
SPLIT(metrics_roc_curve, 2, metrics_roc_curve_of_summary, metrics_roc_curve_of_arrays)
SPLIT(metrics_pr_curve, 2, metrics_pr_curve_of_summary, metrics_pr_curve_of_arrays)
