/*
 * levels.h
 *	  Which bin of a sketch a score falls into at each level. This is part of the stored format.
 */
#ifndef METRICS_LEVELS_H
#define METRICS_LEVELS_H

#include "common/key.h"

#define MAX_SKETCH_BINS 4096

/* At this level the whole range of scores has fewer bins than that. */
#define MAX_SKETCH_LEVEL 53

/*
 * A score's place on an ascending scale. Doubles are dense near 0 and sparse near 1, so between 0.5
 * and 1 the scale counts down the doubles of 1 - score instead. That takes 65 bits, of which this
 * gives all but the lowest.
 */
static inline uint64
mirrored_place(uint64 key)
{
	const uint64 half = double_bits(0.5);
	const uint64 half_place = (SIGN_BIT | half) >> 1;
	double score = key_score(key);
	uint64 plain = ~key >> 1;
	uint64 mirrored = half_place + ((half - double_bits(1 - score)) >> 1);
	uint64 is_mirrored = -(uint64) (score > 0.5);

	if (score > 1)
		return plain + (half >> 1) - ((double_bits(1) - half) >> 1);
	return (plain & ~is_mirrored) | (mirrored & is_mirrored);
}

static inline uint64
sketch_bin(uint64 key, int level)
{
	return level == 0 ? key : mirrored_place(key) >> (level - 1);
}

#endif
