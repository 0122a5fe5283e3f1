/*
 * regression.h
 *	  The estimates of a regression summary.
 */
#ifndef METRICS_INFERENCE_REGRESSION_H
#define METRICS_INFERENCE_REGRESSION_H

#include "inference/estimate.h"
#include "regression/table.h"

/* Settles the estimates of a summary of whole weights. */
extern Evaluation *evaluate_regression(const RegressionSummary *summary);

#endif
