/*
 * stability.h
 *	  The bins of the population stability index, and the index.
 */
#ifndef METRICS_STABILITY_H
#define METRICS_STABILITY_H

#include "runs/cursor.h"

/*
 * A bin holds the values above the previous bin's "upper" and up to its own. The first has no lower
 * end and the last ends at infinity. A bin may be empty, even in the reference.
 */
typedef struct StabilityBin
{
	double upper;
	bool single;  /* it is there for one heavy value, just below which the previous bin ends */
	double value; /* that value */
} StabilityBin;

typedef struct StabilityBins
{
	int count;
	StabilityBin *of; /* lowest first */
} StabilityBins;

/*
 * The reference's quantile bins, and one more for each heavy value. The reference must not be
 * empty. "level" is that of the coarsest sketch to be compared, or 0. A sketch cannot tell a value
 * from its close neighbours, so there they share its bin.
 */
extern StabilityBins stability_bins(RunCursor *reference, int quantiles, int level);

/* The weight in each bin. */
extern double *weights_in_bins(StabilityBins bins, RunCursor *cursor);

/* What one bin adds to the index. Either share may be 0. */
extern double stability_term(double reference_share, double current_share);

extern double population_stability(StabilityBins bins, RunCursor *reference, RunCursor *current);

#endif
