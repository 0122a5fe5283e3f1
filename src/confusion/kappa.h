/*
 * kappa.h
 *	  Weighted kappa, for classes that are grades on a scale of numbers.
 */
#ifndef METRICS_KAPPA_H
#define METRICS_KAPPA_H

#include "confusion/matrix.h"

/* What a disagreement costs: the square of the distance between its grades, or the distance. */
typedef enum Weighting
{
	QUADRATIC_WEIGHTS,
	LINEAR_WEIGHTS
} Weighting;

#define WEIGHTINGS 2

extern const char *const weighting_names[];

typedef struct Grade
{
	double position; /* above the lowest grade */
	double actual;	 /* the weight of the rows that have it as their label */
	double predicted;
} Grade;

/* All that kappa needs of a matrix. Positions and weights may each be on any scale. */
typedef struct Grading
{
	int count;
	Grade *grades; /* lowest first */
	double total;
	double distances[WEIGHTINGS]; /* the cost of all the rows */
} Grading;

/* Refuses a matrix of text. */
extern Grading read_grades(const Matrix *matrix);

extern double weighted_kappa(const Grading *grading, Weighting weighting);

#endif
