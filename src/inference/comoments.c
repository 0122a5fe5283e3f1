/*
 * comoments.c
 *	  The covariances of a few terms of each row, which keep their digits far from 0.
 */
#include "postgres.h"

#include "libpq/pqformat.h"

#include "inference/comoments.h"
#include "inference/estimate.h"

static double
product(const Comoments *moments, int i, int j)
{
	return moments->products[Max(i, j)][Min(i, j)];
}

void
comoments_merge(Comoments *moments, const Comoments *other, int count)
{
	double part = other->rows / (moments->rows + other->rows);
	double gaps[MAX_TERMS];

	if (moments->rows == 0)
	{
		*moments = *other;
		return;
	}
	for (int i = 0; i < count; i++)
	{
		gaps[i] = (other->origins[i] - moments->origins[i]) + (other->means[i] - moments->means[i]);
		moments->means[i] += gaps[i] * part;
		for (int j = 0; j <= i; j++)
			moments->products[i][j] +=
				other->products[i][j] + gaps[i] * gaps[j] * moments->rows * part;
	}
	moments->rows += other->rows;
}

void
comoments_shear(Comoments *moments, int count, int target, int source, double factor)
{
	moments->products[target][target] +=
		factor * (2 * product(moments, target, source) + factor * product(moments, source, source));
	for (int i = 0; i < count; i++)
	{
		if (i != target)
			moments->products[Max(i, target)][Min(i, target)] +=
				factor * product(moments, i, source);
	}
	moments->origins[target] += factor * moments->origins[source];
	moments->means[target] += factor * moments->means[source];
}

double
variance_of_mean(const Comoments *moments, const double *weights, int count)
{
	double squares = 0;
	double size = 0;

	for (int i = 0; i < count; i++)
	{
		for (int j = 0; j < count; j++)
		{
			if (weights[i] == 0 || weights[j] == 0)
				continue;
			squares += weights[i] * product(moments, i, j) * weights[j];
			size += fabs(weights[i] * product(moments, i, j) * weights[j]);
		}
	}
	if (!isfinite(size))
		return NAN;
	return without_cancelling(squares, size) / moments->rows / moments->rows *
		   unbiased_factor(moments->rows);
}

void
comoments_write(StringInfo buffer, const Comoments *moments, int count)
{
	pq_sendfloat8(buffer, moments->rows);
	for (int i = 0; i < count; i++)
	{
		pq_sendfloat8(buffer, moments->origins[i]);
		pq_sendfloat8(buffer, moments->means[i]);
		for (int j = 0; j <= i; j++)
			pq_sendfloat8(buffer, moments->products[i][j]);
	}
}

void
comoments_read(StringInfo buffer, Comoments *moments, int count)
{
	moments->rows = pq_getmsgfloat8(buffer);
	for (int i = 0; i < count; i++)
	{
		moments->origins[i] = pq_getmsgfloat8(buffer);
		moments->means[i] = pq_getmsgfloat8(buffer);
		for (int j = 0; j <= i; j++)
			moments->products[i][j] = pq_getmsgfloat8(buffer);
	}
}
