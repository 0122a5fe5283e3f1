/*
 * sort.c
 *	  In-place radix sorts by ascending key, made from sort_template.h.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "common/sort.h"

/* So few items are sorted by insertion. */
#define INSERTION_LIMIT 16

/* So many items fit the second-level cache, along with their copy and their counters. */
#define CACHED_LIMIT 32768

/* More buckets than this would outrun the caches while they are filled. */
#define MAX_PARTITION_BITS 10

/* The processor cannot follow that many buckets by itself. */
#define PREFETCH_BYTES 128

#define ITEMS_BETWEEN_INTERRUPTS 65536

/* The leading bits of a key, counted within the range that the keys really cover. */
typedef struct Digit
{
	uint64 lowest;
	int shift;
	uint32 values; /* how many values it takes; 1 if all keys are equal */
} Digit;

static inline Digit
choose_digit(uint64 lowest, uint64 highest, int bits)
{
	uint64 range = highest - lowest;
	int shift = Max(pg_leftmost_one_pos64(range | 1) + 1 - bits, 0);

	return (Digit){lowest, shift, (uint32) (range >> shift) + 1};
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

#define SORT_NAME sort_keys
#define SORT_ITEM uint64
#define SORT_KEY(item) (item)
#include "common/sort_template.h"

#define SORT_NAME sort_keyed_values
#define SORT_ITEM KeyedValue
#define SORT_KEY(item) ((item).key)
#include "common/sort_template.h"
