/*
 * paired.h
 *	  The state of the paired test: every row, with both of its scores.
 */
#ifndef METRICS_PAIRED_H
#define METRICS_PAIRED_H

#include "curves/delong.h"

typedef struct PairedState PairedState;

/* Leaves the state as it is. */
extern AucComparison paired_state_compare(const PairedState *state);

#endif
