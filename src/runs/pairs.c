/*
 * pairs.c
 *	  Counting the pairs in which a positive row outscores a negative one, without sorting them.
 *
 * Both classes are partitioned until the keys of a range fit the cache and lie evenly. There the
 * smaller class goes into bins of about one key. A key of the larger class then comes after all the
 * earlier bins, and one comparison with the next four keys settles the rest.
 */
#include "postgres.h"

#include "common/sort_digit.h"
#include "common/sort_lanes.h"
#include "runs/pairs.h"

/* With so few keys in one class, every pair is compared. */
#define FEW_KEYS 32

/* So many keys fit the second-level cache along with their bins, and are numbered in 16 bits. */
#define MAX_BINNED_KEYS 32768

#define MIN_PARTITION_BITS 4

/* A bin has fewer keys than this power of two, or else the range is partitioned further. */
#define CROWDED_BIN 32

/* The keys of the smaller class, as signed keys by bin, followed by LANES of END_KEY. */
typedef struct Table
{
	Digit digit;
	int64 *keys;
	uint16 *starts; /* of each bin, and of the one after the last */
} Table;

static Table
allocate_table(size_t keys)
{
	size_t capacity = Min(keys, MAX_BINNED_KEYS) + LANES;
	int64 *memory = palloc(capacity * (sizeof(int64) + 4 * sizeof(uint16)));

	return (Table){.keys = memory, .starts = (uint16 *) (memory + capacity)};
}

static void
end_keys(Table *table, size_t count)
{
	for (int lane = 0; lane < LANES; lane++)
		table->keys[count + lane] = signed_key(END_KEY);
}

static void
fill_one_bin(Table *table, Keys keys)
{
	table->digit = (Digit){0};
	for (size_t i = 0; i < keys.count; i++)
		table->keys[i] = signed_key(keys.items[i]);
	end_keys(table, keys.count);
}

/* Gives false if the keys are too crowded for their bins. */
static pg_attribute_always_inline bool
fill_bins(Table *table, Keys keys, KeyRange range)
{
	Digit digit = choose_digit(range, pg_leftmost_one_pos64(keys.count) + 2);
	uint16 *starts = table->starts;
	size_t collisions = 0;
	uint32 position = 0;
	uint32 sizes = 0;

	memset(starts, 0, (digit.values + 1) * sizeof(uint16));
	for (size_t i = 0; i < keys.count; i++)
		collisions += starts[digit_of(digit, keys.items[i])]++;
	if (collisions > keys.count)
		return false;

	for (uint32 bin = 0; bin <= digit.values; bin++)
	{
		sizes |= starts[bin];
		starts[bin] = (uint16) (position += starts[bin]);
	}
	for (size_t i = 0; i < keys.count; i++)
		table->keys[--starts[digit_of(digit, keys.items[i])]] = signed_key(keys.items[i]);
	end_keys(table, keys.count);
	table->digit = digit;
	return sizes < CROWDED_BIN;
}

/*
 * For each probe, 2 for every key of the table that is lower and 1 for every equal one. Four keys
 * count 4, plus 1 for each lower and minus 1 for each higher; the keys of later bins are higher.
 */
static pg_attribute_always_inline uint64
probe_table(const Table *table, size_t table_keys, Keys probes, bool binned)
{
	Digit digit = table->digit;
	Lanes balance = {0};
	uint64 total = 0;

	for (size_t i = 0; i < probes.count;)
	{
		for (size_t stop = interruptible_stretch(i, probes.count); i < stop; i++)
		{
			int64 key = signed_key(probes.items[i]);
			uint32 bin = digit_of(digit, probes.items[i]);
			size_t at = binned ? table->starts[bin] : 0;
			size_t end = binned ? table->starts[bin + 1] : table_keys;

			total += 2 * at;
			do
			{
				Lanes keys = *(const Lanes *) &table->keys[at];

				balance += (keys > key) - (keys < key);
				total += LANES;
				at += LANES;
			} while (unlikely(at < end));
		}
	}
	for (int lane = 0; lane < LANES; lane++)
		total += balance[lane];
	return total;
}

/* Gives false if the range must be partitioned first. */
static pg_attribute_always_inline bool
count_by_table(Table *table, const Keys classes[2], KeyRange range, uint64 *half_pairs)
{
	bool positives_are_fewer = classes[true].count <= classes[false].count;
	Keys fewer = classes[positives_are_fewer];
	Keys more = classes[!positives_are_fewer];
	uint64 lower;

	if (fewer.count <= FEW_KEYS)
	{
		fill_one_bin(table, fewer);
		lower = probe_table(table, fewer.count, more, false);
	}
	else if (fewer.count <= MAX_BINNED_KEYS && fill_bins(table, fewer, range))
		lower = probe_table(table, fewer.count, more, true);
	else
		return false;

	/* The higher score has the lower key. */
	*half_pairs = positives_are_fewer ? lower : 2 * (uint64) fewer.count * more.count - lower;
	return true;
}

static WIDE_KERNEL bool
count_by_table_wide(Table *table, const Keys classes[2], KeyRange range, uint64 *half_pairs)
{
	return count_by_table(table, classes, range, half_pairs);
}

static KeyRange
range_of(const Keys classes[2])
{
	KeyRange range = widen_key_range(NO_KEYS, classes[false].items, classes[false].count);

	return widen_key_range(range, classes[true].items, classes[true].count);
}

static uint64 count_in_range(Table *table, const Keys classes[2], KeyRange range, bool is_tight);

/* NOLINTBEGIN(misc-no-recursion): each level takes MIN_PARTITION_BITS or more of a key's 64. */
static uint64
count_by_partition(Table *table, const Keys classes[2], KeyRange range)
{
	int bits = pg_leftmost_one_pos64(classes[false].count + classes[true].count) - 9;
	Digit digit = choose_digit(range, Min(Max(bits, MIN_PARTITION_BITS), MAX_PARTITION_BITS));
	size_t ends[2][1 << MAX_PARTITION_BITS];
	size_t starts[2] = {0};
	uint64 half_pairs = 0;

	if (digit.values == 1)
		return (uint64) classes[false].count * classes[true].count;

	for (int side = 0; side < 2; side++)
		partition_keys(classes[side].items, classes[side].count, digit, ends[side]);

	for (uint32 bucket = 0; bucket < digit.values; bucket++)
	{
		uint64 lowest = digit.lowest + ((uint64) bucket << digit.shift);
		uint64 width = Min((UINT64CONST(1) << digit.shift) - 1, range.highest - lowest);
		uint64 earlier_positives = starts[true];
		Keys part[2];

		for (int side = 0; side < 2; side++)
		{
			part[side] =
				(Keys){classes[side].items + starts[side], ends[side][bucket] - starts[side]};
			starts[side] = ends[side][bucket];
		}
		half_pairs += 2 * earlier_positives * part[false].count +
					  count_in_range(table, part, (KeyRange){lowest, lowest + width}, false);
	}
	return half_pairs;
}

/* The range holds all the keys. If it is tight, its ends are among them. */
static uint64
count_in_range(Table *table, const Keys classes[2], KeyRange range, bool is_tight)
{
	uint64 half_pairs;

	if (classes[false].count == 0 || classes[true].count == 0)
		return 0;
	if (has_wide_kernels() ? count_by_table_wide(table, classes, range, &half_pairs)
						   : count_by_table(table, classes, range, &half_pairs))
		return half_pairs;
	return count_by_partition(table, classes, is_tight ? range : range_of(classes));
}
/* NOLINTEND(misc-no-recursion) */

uint64
count_half_pairs(const Keys classes[2])
{
	size_t fewer = Min(classes[false].count, classes[true].count);
	Table table = allocate_table(fewer);
	uint64 half_pairs =
		count_in_range(&table, classes, fewer > FEW_KEYS ? range_of(classes) : NO_KEYS, true);

	pfree(table.keys);
	return half_pairs;
}

/* Sorted keys need no partitioning, and no merge either: they are taken a slice at a time. */
uint64
count_sorted_half_pairs(List *const readers[2])
{
	KeySlice slice = key_slice_create(readers);
	Table table = allocate_table(slice.capacity);
	uint64 lowest = 0;
	uint64 positives = 0;
	uint64 half_pairs = 0;

	for (; key_slice_next(&slice); lowest = slice.bound)
	{
		half_pairs += 2 * positives * slice.below[false].count +
					  count_in_range(&table, slice.below, (KeyRange){lowest, slice.bound}, false);
		positives += slice.below[true].count;
		half_pairs += (2 * positives + slice.at_bound[true]) * slice.at_bound[false];
		positives += slice.at_bound[true];
	}
	pfree(table.keys);
	return half_pairs;
}
