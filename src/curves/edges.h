/*
 * edges.h
 *	  The bins + 1 edges of a set of bins, to the last bit as scikit-learn places them.
 */
#ifndef METRICS_EDGES_H
#define METRICS_EDGES_H

#include "runs/cursor.h"

extern double *uniform_edges(int bins);
extern double *quantile_edges(RunCursor *cursor, int bins);

/* The bin (lower, upper] of a score that lies in "bin" or below. The outer bins have no end. */
static inline int
descend_to_bin(const double *edges, int bin, double score)
{
	while (bin > 1 && score <= edges[bin - 1])
		bin--;
	return bin;
}

#endif
