/*
 * formulas.h
 *	  Metrics of a confusion matrix. Each gives NaN where it is undefined.
 */
#ifndef METRICS_FORMULAS_H
#define METRICS_FORMULAS_H

#include "confusion/reading.h"

/* For any number of classes. */
extern double accuracy(const Reading *reading);
extern double error_rate(const Reading *reading);
extern double balanced_accuracy(const Reading *reading);
extern double mcc(const Reading *reading);
extern double cohen_kappa(const Reading *reading);

/* For a binary matrix, or one class against the rest. */
extern double precision_score(Counts c);
extern double recall(Counts c);
extern double f1(Counts c);
extern double jaccard(Counts c);
extern double specificity(Counts c);
extern double npv(Counts c);
extern double false_positive_rate(Counts c);
extern double false_negative_rate(Counts c);
extern double false_discovery_rate(Counts c);
extern double prevalence(Counts c);
extern double selection_rate(Counts c);
extern double youden_index(Counts c);
extern double fbeta(Counts c, double beta);

/* The hits and errors of all classes added up. No formula that takes this looks at tn. */
extern Counts pooled_counts(const Reading *reading);

/*
 * What one more row in each of a class's four counts does to a metric. "influence" is the gradient.
 * "share" is the row's part of the metric's denominator; the parts of all rows add up to 1.
 */
typedef struct Slopes
{
	Counts influence;
	Counts share;
} Slopes;

/* These fill in the slopes of every class, for a matrix whose metric is defined. */
extern void accuracy_slopes(const Reading *reading, Slopes *slopes);
extern void balanced_accuracy_slopes(const Reading *reading, Slopes *slopes);
extern void mcc_slopes(const Reading *reading, Slopes *slopes);
extern void cohen_kappa_slopes(const Reading *reading, Slopes *slopes);

/*
 * The slopes of "weight" times a formula that divides one weighted sum of counts by another.
 * "denominator" has the weights of the second. They are 0 where the formula is undefined.
 */
extern Slopes ratio_slopes(double (*formula)(Counts c), Counts denominator, Counts c,
						   double weight);

#endif
