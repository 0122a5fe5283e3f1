/*
 * delong.h
 *	  The variance of an AUC, and of the difference of two, by DeLong's method.
 */
#ifndef METRICS_DELONG_H
#define METRICS_DELONG_H

#include "runs/cursor.h"

/* The variance is NaN if a class has fewer than two rows. */
typedef struct AucEstimate
{
	double auc;
	double variance;
} AucEstimate;

typedef struct AucComparison
{
	double auc_a;
	double auc_b;
	double variance; /* of their difference */
} AucComparison;

extern AucEstimate estimate_auc(RunCursor *cursor);

/*
 * Two models on the same rows, negative ones first. A row has model A's key and model B's score.
 * Overwrites the rows.
 */
extern AucComparison compare_paired(KeyedValue *rows[2], const size_t counts[2]);

#endif
