/*
 * comoments.h
 *	  The covariances of a few terms of each row, which keep their digits far from 0.
 */
#ifndef METRICS_COMOMENTS_H
#define METRICS_COMOMENTS_H

#include "lib/stringinfo.h"

#define MAX_TERMS 8

/* Start from {0}. Every call on one of these must name the same number of terms. */
typedef struct Comoments
{
	double rows;
	double origins[MAX_TERMS];			   /* the terms of the first row */
	double means[MAX_TERMS];			   /* of the distances from the origins */
	double products[MAX_TERMS][MAX_TERMS]; /* of the distances from the means; the lower triangle */
} Comoments;

/* Welford's update. Constant terms keep products of exactly 0. */
static inline void
comoments_add(Comoments *moments, const double *terms, int count)
{
	double part = 1 / ++moments->rows;
	double gaps[MAX_TERMS];

	if (unlikely(moments->rows == 1))
		memcpy(moments->origins, terms, count * sizeof(double));
#pragma GCC unroll 8
	for (int i = 0; i < count; i++)
	{
		double rest;

		gaps[i] = (terms[i] - moments->origins[i]) - moments->means[i];
		moments->means[i] += gaps[i] * part;
		rest = gaps[i] * (1 - part);
#pragma GCC unroll 8
		for (int j = 0; j <= i; j++)
			moments->products[i][j] += rest * gaps[j];
	}
}

extern void comoments_merge(Comoments *moments, const Comoments *other, int count);

/* Makes the moments what they would be if "factor" times one term had been added to a later one. */
extern void comoments_shear(Comoments *moments, int count, int target, int source, double factor);

/*
 * The variance of the mean of a weighted sum of the terms: 0 if they cancel to within rounding, and
 * NaN for one row. A term of weight 0 may be undefined.
 */
extern double variance_of_mean(const Comoments *moments, const double *weights, int count);

extern void comoments_write(StringInfo buffer, const Comoments *moments, int count);
extern void comoments_read(StringInfo buffer, Comoments *moments, int count);

#endif
