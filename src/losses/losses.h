/*
 * losses.h
 *	  Losses of a score that is a probability.
 */
#ifndef METRICS_LOSSES_H
#define METRICS_LOSSES_H

#include <float.h>

#include "runs/cursor.h"

/* "miss" is the distance from the score to the label, and "hit" is 1 minus that. */
typedef double (*Loss)(double hit, double miss);

/* Clipped as in scikit-learn, so that one confident mistake does not make the mean infinite. */
static inline double
logarithmic_loss(double hit, double miss)
{
	return -log(Min(Max(hit, DBL_EPSILON), 1 - DBL_EPSILON));
}

static inline double
squared_loss(double hit, double miss)
{
	return miss * miss;
}

extern void report_improbable_score(double score) __attribute__((noreturn));

static inline double
checked_probability(double score)
{
	if (unlikely(!(score >= 0 && score <= 1)))
		report_improbable_score(score);
	return score;
}

static inline double
loss_of_row(Loss loss, bool positive, double score)
{
	const double probabilities[2] = {1 - checked_probability(score), score};

	return loss(probabilities[positive], probabilities[!positive]);
}

/* A sketch shows only the lowest score of a bin, which would hide those just above 1. */
extern void check_top_bin(RunCursor *cursor);

extern double log_loss(RunCursor *cursor);
extern double brier_score(RunCursor *cursor);

#endif
