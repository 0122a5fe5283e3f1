/*
 * sort.c
 *	  In-place radix sorts by ascending key, made from sort_template.h.
 */
#include "postgres.h"

#include "common/sort.h"
#include "common/sort_digit.h"
#include "common/sort_lanes.h"

/* So few items are sorted by insertion. */
#define INSERTION_LIMIT 16

/* So many items fit the second-level cache, along with their copy and their counters. */
#define CACHED_LIMIT 32768

/* The processor cannot follow that many buckets by itself. */
#define PREFETCH_BYTES 128

/* Looks at every "stride"th word, which is 1 or 2. Two sets of lanes hide each other's latency. */
static pg_attribute_always_inline KeyRange
scan_range(KeyRange range, const uint64 *words, size_t count, int stride)
{
	Lanes lowest[2];
	Lanes highest[2];
	size_t whole = count - count % (2 * (size_t) LANES);

	lowest[0] = lowest[1] = (Lanes){0} + signed_key(range.lowest);
	highest[0] = highest[1] = (Lanes){0} + signed_key(range.highest);
	for (size_t i = 0; i < whole;)
	{
		for (size_t end = interruptible_stretch(i, whole); i < end; i += 2 * (size_t) LANES)
		{
#pragma GCC unroll 2
			for (size_t set = 0; set < 2; set++)
			{
				Lanes keys = *(const Lanes *) &words[i + set * LANES] ^ PG_INT64_MIN;

				lowest[set] ^= (lowest[set] ^ keys) & (keys < lowest[set]);
				highest[set] ^= (highest[set] ^ keys) & (keys > highest[set]);
			}
		}
	}
	for (int lane = 0; lane < 2 * LANES; lane += stride)
	{
		range.lowest = Min(range.lowest, (uint64) lowest[lane / LANES][lane % LANES] ^ SIGN_BIT);
		range.highest = Max(range.highest, (uint64) highest[lane / LANES][lane % LANES] ^ SIGN_BIT);
	}
	for (size_t i = whole; i < count; i += stride)
	{
		range.lowest = Min(range.lowest, words[i]);
		range.highest = Max(range.highest, words[i]);
	}
	return range;
}

static WIDE_KERNEL KeyRange
scan_range_wide(KeyRange range, const uint64 *words, size_t count, int stride)
{
	return scan_range(range, words, count, stride);
}

/* An item is one or two words, and starts with its key. */
static KeyRange
widen_range(KeyRange range, const void *items, size_t count, size_t item_size)
{
	int stride = (int) (item_size / sizeof(uint64));

	return has_wide_kernels() ? scan_range_wide(range, items, count * stride, stride)
							  : scan_range(range, items, count * stride, stride);
}

#define SORT_NAME sort_keys
#define SORT_ITEM uint64
#define SORT_KEY(item) (item)
#include "common/sort_template.h"

#define SORT_NAME sort_keyed_values
#define SORT_ITEM KeyedValue
#define SORT_KEY(item) ((item).key)
#include "common/sort_template.h"

KeyRange
widen_key_range(KeyRange range, const uint64 *keys, size_t count)
{
	return widen_range(range, keys, count, sizeof(uint64));
}

void
partition_keys(uint64 *keys, size_t count, Digit digit, size_t *ends)
{
	sort_keys_distribute(keys, count, digit, ends);
}
