/*
 * feed.h
 *	  Taking the rows of a batch to the states of their groups.
 */
#ifndef METRICS_FEED_H
#define METRICS_FEED_H

#include "scan/aggregates.h"
#include "scan/overflow.h"

/* Returns the number of rows that passed WHERE. */
extern int feed_batch(Batch *batch, GroupTable *groups, List *transitions, Overflow *overflow);

#endif
