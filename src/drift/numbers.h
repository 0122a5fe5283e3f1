/*
 * numbers.h
 *	  The numbers of two distributions side by side, and the distances between them.
 */
#ifndef METRICS_DRIFT_NUMBERS_H
#define METRICS_DRIFT_NUMBERS_H

#include "drift/distribution.h"

typedef enum Side
{
	REFERENCE,
	CURRENT,
	SIDES
} Side;

/*
 * Both sides at the resolution of the coarser sketch. A bin of that sketch stands at the lowest
 * number that either side has in it, so rounding moves both alike and is never taken for drift.
 */
typedef struct JointNumbers
{
	int count;
	uint64 *keys; /* highest number first */
	double *weights[SIDES];
	double totals[SIDES]; /* without the missing rows */
} JointNumbers;

extern JointNumbers join_numbers(const Distribution sides[SIDES]);

/* The side must have some number. */
extern RunCursor *side_cursor(const JointNumbers *numbers, Side side);

typedef struct Distances
{
	double ks;
	double wasserstein;
} Distances;

/* NaN unless both sides have numbers. */
extern Distances distances_between(const JointNumbers *numbers);

#endif
