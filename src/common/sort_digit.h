/*
 * sort_digit.h
 *	  The first step of the radix sort, for work that needs keys only grouped by range.
 */
#ifndef METRICS_SORT_DIGIT_H
#define METRICS_SORT_DIGIT_H

#include "miscadmin.h"
#include "port/pg_bitutils.h"

/* More buckets than this would outrun the caches while they are filled. */
#define MAX_PARTITION_BITS 10

#define ITEMS_BETWEEN_INTERRUPTS 65536

/* Both ends belong to it. */
typedef struct KeyRange
{
	uint64 lowest;
	uint64 highest;
} KeyRange;

#define NO_KEYS ((KeyRange){PG_UINT64_MAX, 0})

/* The leading bits of a key, counted within the range that the keys really cover. */
typedef struct Digit
{
	uint64 lowest;
	int shift;
	uint32 values; /* how many values it takes; 1 if all keys are equal */
} Digit;

static inline Digit
choose_digit(KeyRange range, int bits)
{
	uint64 width = range.highest - range.lowest;
	int shift = Max(pg_leftmost_one_pos64(width | 1) + 1 - bits, 0);

	return (Digit){range.lowest, shift, (uint32) (width >> shift) + 1};
}

static inline uint32
digit_of(Digit digit, uint64 key)
{
	return (uint32) ((key - digit.lowest) >> digit.shift);
}

/* Checks for interrupts, and gives the end of the items to handle before the next check. */
static inline size_t
interruptible_stretch(size_t start, size_t end)
{
	CHECK_FOR_INTERRUPTS();
	return Min(end, start + ITEMS_BETWEEN_INTERRUPTS);
}

/* Widens a range to hold these keys. */
extern KeyRange widen_key_range(KeyRange range, const uint64 *keys, size_t count);

/* Orders keys by a digit of at most MAX_PARTITION_BITS, and gives the end of each bucket. */
extern void partition_keys(uint64 *keys, size_t count, Digit digit, size_t *ends);

#endif
