/*
 * pairs.h
 *	  Counting the pairs in which a positive row outscores a negative one, without sorting them.
 */
#ifndef METRICS_PAIRS_H
#define METRICS_PAIRS_H

#include "runs/key_pack.h"

/* The counts here are of half pairs, since a tie is one of those. They fit below so many pairs. */
#define MAX_COUNTED_PAIRS 4e18

/* Both take the negative class first. This one reorders the keys. */
extern uint64 count_half_pairs(const Keys classes[2]);
extern uint64 count_sorted_half_pairs(List *const readers[2]);

#endif
