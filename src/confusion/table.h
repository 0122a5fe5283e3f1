/*
 * table.h
 *	  The table of class metrics, which serves their SQL functions, the reports and the intervals.
 */
#ifndef METRICS_CLASS_TABLE_H
#define METRICS_CLASS_TABLE_H

#include "confusion/formulas.h"

typedef enum Average
{
	AVERAGE_BINARY,
	AVERAGE_MACRO,
	AVERAGE_MICRO,
	AVERAGE_WEIGHTED
} Average;

extern const char *const average_names[];

/* Its formula is "overall", or "of_class", or if both are NULL, F-beta. */
typedef struct ClassMetric
{
	const char *name;
	double lowest; /* the highest value is 1 */
	double (*overall)(const Reading *reading);
	double (*of_class)(Counts c);
	bool has_average;
	double beta;

	/* For an interval, the slopes of "overall", or the weights in the denominator of "of_class". */
	void (*slopes)(const Reading *reading, Slopes *slopes);
	Counts denominator;
} ClassMetric;

/* In the order of binary_report. */
typedef enum ClassMetricId
{
	METRIC_ACCURACY,
	METRIC_ERROR_RATE,
	METRIC_BALANCED_ACCURACY,
	METRIC_MCC,
	METRIC_COHEN_KAPPA,
	METRIC_PRECISION_SCORE,
	METRIC_RECALL,
	METRIC_F1,
	METRIC_JACCARD,
	METRIC_SPECIFICITY,
	METRIC_NPV,
	METRIC_FALSE_POSITIVE_RATE,
	METRIC_FALSE_NEGATIVE_RATE,
	METRIC_FALSE_DISCOVERY_RATE,
	METRIC_PREVALENCE,
	METRIC_SELECTION_RATE,
	METRIC_YOUDEN_INDEX,
	CLASS_METRICS
} ClassMetricId;

extern const ClassMetric class_metrics[CLASS_METRICS];

extern double class_metric(const ClassMetric *metric, const Reading *reading, Average average);

/*
 * Fills in the slopes of every class, for a metric that is defined and an average other than micro.
 * Gives the share of each class that the average counts as 0 for want of rows, and their number.
 */
extern int class_metric_slopes(const ClassMetric *metric, const Reading *reading, Average average,
							   Slopes *slopes, double *undefined_share);

#endif
