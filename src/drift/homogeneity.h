/*
 * homogeneity.h
 *	  Pearson's test of whether two sides spread alike over their bins.
 */
#ifndef METRICS_DRIFT_HOMOGENEITY_H
#define METRICS_DRIFT_HOMOGENEITY_H

#include "drift/bins.h"

/* The weights must be whole. NaN if there are too few rows for two bins. */
extern double homogeneity_p_value(const DriftBins *bins);

#endif
