/*
 * losses.h
 *	  Losses of a score that is a probability.
 */
#ifndef METRICS_LOSSES_H
#define METRICS_LOSSES_H

#include <float.h>

#include "common/arguments.h"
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

static inline double
score_probability(double score)
{
	if (likely(score >= 0 && score <= 1))
		return score;
	return checked_probability(
		checked_score(score, "score"), "score",
		"For a logit pass (1 + tanh(score / 2.0)) / 2, and for a percentage score / 100.0.");
}

static inline double
loss_of_row(Loss loss, bool positive, double score)
{
	double probability = score_probability(score);
	const double probabilities[2] = {1 - probability, probability};

	return loss(probabilities[positive], probabilities[!positive]);
}

extern double log_loss(RunCursor *cursor);
extern double brier_score(RunCursor *cursor);

#endif
