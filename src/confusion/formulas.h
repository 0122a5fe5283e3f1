/*
 * formulas.h
 *	  Metrics of a confusion matrix. Each gives NaN where it is undefined.
 */
#ifndef METRICS_FORMULAS_H
#define METRICS_FORMULAS_H

#include "confusion/reading.h"

/*
 * A name in one of these lists declares its formula, makes its SQL-callable functions, and adds it
 * to binary_report.
 */

/* For any number of classes. */
#define OVERALL_METRICS(X) X(accuracy) X(error_rate) X(balanced_accuracy) X(mcc) X(cohen_kappa)

/* For a binary matrix, or averaged over the classes of any. */
#define AVERAGED_METRICS(X) X(precision_score) X(recall) X(f1) X(jaccard)

/* For a binary matrix only. */
#define BINARY_METRICS(X)                                                                          \
	X(specificity)                                                                                 \
	X(npv)                                                                                         \
	X(false_positive_rate)                                                                         \
	X(false_negative_rate)                                                                         \
	X(false_discovery_rate)                                                                        \
	X(prevalence)                                                                                  \
	X(selection_rate)                                                                              \
	X(youden_index)

#define DECLARE_OVERALL(name) extern double name(const Reading *reading);
#define DECLARE_BINARY(name) extern double name(Counts c);

OVERALL_METRICS(DECLARE_OVERALL)
AVERAGED_METRICS(DECLARE_BINARY)
BINARY_METRICS(DECLARE_BINARY)

typedef enum Average
{
	AVERAGE_BINARY,
	AVERAGE_MACRO,
	AVERAGE_MICRO,
	AVERAGE_WEIGHTED
} Average;

extern const char *const average_names[];

/* A metric of one class against the rest: a formula, or if that is NULL, F-beta. */
typedef struct ClassMetric
{
	const char *name;
	bool has_average;
	double (*formula)(Counts c);
	double beta;
} ClassMetric;

extern double class_metric(const ClassMetric *metric, const Reading *reading, Average average);

#endif
