/*
 * aggregate.h
 *	  The one state behind every aggregate over predicted classes.
 */
#ifndef METRICS_CLASS_AGGREGATE_H
#define METRICS_CLASS_AGGREGATE_H

#include "confusion/margins.h"
#include "confusion/state.h"
#include "confusion/table.h"

/* The third argument that the rows of a group must agree on, once one of them has brought it. */
typedef enum ClassOption
{
	NO_CLASS_OPTION,
	AVERAGE_OPTION,
	WEIGHTS_OPTION
} ClassOption;

typedef struct ClassAggregate
{
	ClassOption option;
	int choice;		  /* an Average or a Weighting; 0 is the default of both */
	Margins *margins; /* in a window, unless the matrix is boolean; otherwise NULL */
	MatrixState cells;
} ClassAggregate;

#endif
