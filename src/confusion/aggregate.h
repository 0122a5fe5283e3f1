/*
 * aggregate.h
 *	  The one state behind every aggregate over predicted classes.
 */
#ifndef METRICS_CLASS_AGGREGATE_H
#define METRICS_CLASS_AGGREGATE_H

#include "confusion/state.h"
#include "confusion/table.h"

typedef struct ClassAggregate
{
	bool has_average;
	Average average;
	MatrixState cells;
} ClassAggregate;

#endif
