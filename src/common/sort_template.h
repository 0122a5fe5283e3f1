/*
 * sort_template.h
 *	  A most-significant-digit radix sort, which sort.c includes once for each type of item.
 *
 * A large array is partitioned in place until its buckets fit the cache. There a counting pass with
 * about one bin for each item leaves it nearly sorted, and an insertion pass finishes it. Every
 * level takes its digit from the keys' actual range, so crowded keys cost only another level.
 *
 * Define SORT_NAME, SORT_ITEM and SORT_KEY(item) first.
 */
#define SORT_JOIN_(prefix, name) CppConcat(prefix, name)
#define SORT_LOCAL(name) SORT_JOIN_(SORT_NAME, _##name)

static void SORT_LOCAL(range)(SORT_ITEM *items, size_t count, void *scratch);

static Digit
SORT_LOCAL(digit)(const SORT_ITEM *items, size_t count, int bits)
{
	return choose_digit(widen_range(NO_KEYS, items, count, sizeof(SORT_ITEM)), bits);
}

/* Insertion sort from "source" to "target", which may be the same array. */
static void
SORT_LOCAL(insert)(const SORT_ITEM *source, SORT_ITEM *target, size_t count)
{
	for (size_t i = 0; i < count; i++)
	{
		SORT_ITEM item = source[i];
		size_t at = i;

		for (; at > 0 && SORT_KEY(target[at - 1]) > SORT_KEY(item); at--)
			target[at] = target[at - 1];
		target[at] = item;
	}
}

/* Sorts each stretch of items that share a digit and are too many for insertion. */
static void
SORT_LOCAL(crowded_bins)(SORT_ITEM *items, size_t count, Digit digit, void *scratch)
{
	for (size_t start = 0, end; start + INSERTION_LIMIT < count; start = end)
	{
		uint32 bin = digit_of(digit, SORT_KEY(items[start]));

		end = start + 1;
		if (digit_of(digit, SORT_KEY(items[start + INSERTION_LIMIT])) != bin)
			continue;
		while (end < count && digit_of(digit, SORT_KEY(items[end])) == bin)
			end++;
		SORT_LOCAL(range)(items + start, end - start, scratch);
	}
}

static void
SORT_LOCAL(cached)(SORT_ITEM *items, size_t count, void *scratch)
{
	Digit digit = SORT_LOCAL(digit)(items, count, pg_leftmost_one_pos64(count) + 2);
	SORT_ITEM *binned = scratch;
	uint16 *next = (uint16 *) (binned + count);
	uint32 position = 0;
	uint32 sizes = 0;

	if (digit.values == 1)
		return;

	memset(next, 0, digit.values * sizeof(uint16));
	for (size_t i = 0; i < count; i++)
		next[digit_of(digit, SORT_KEY(items[i]))]++;
	for (uint32 bin = 0; bin < digit.values; bin++)
	{
		uint32 size = next[bin];

		next[bin] = (uint16) position;
		position += size;
		sizes |= size;
	}
	for (size_t i = 0; i < count; i++)
		binned[next[digit_of(digit, SORT_KEY(items[i]))]++] = items[i];

	if (sizes < INSERTION_LIMIT)
		SORT_LOCAL(insert)(binned, items, count);
	else
	{
		memcpy(items, binned, count * sizeof(SORT_ITEM));
		SORT_LOCAL(crowded_bins)(items, count, digit, scratch);
		SORT_LOCAL(insert)(items, items, count);
	}
}

static void
SORT_LOCAL(distribute)(SORT_ITEM *items, size_t count, Digit digit, size_t *ends)
{
	size_t next[1 << MAX_PARTITION_BITS];
	size_t placed = 0;

	memset(ends, 0, digit.values * sizeof(size_t));
	for (size_t i = 0; i < count;)
	{
		for (size_t end = interruptible_stretch(i, count); i < end; i++)
			ends[digit_of(digit, SORT_KEY(items[i]))]++;
	}
	for (size_t bucket = 0, position = 0; bucket < digit.values; bucket++)
	{
		next[bucket] = position;
		ends[bucket] = position += ends[bucket];
	}

	/*
	 * Each swap puts one item in its bucket for good. The item that comes back waits for the next
	 * sweep, so that no swap has to wait for the one before it.
	 */
	while (placed < count)
	{
		for (uint32 bucket = 0; bucket < digit.values; bucket++)
		{
			size_t end = interruptible_stretch(next[bucket], ends[bucket]);

			placed += end - next[bucket];
			for (size_t i = next[bucket]; i < end; i++)
			{
				SORT_ITEM item = items[i];
				size_t home = next[digit_of(digit, SORT_KEY(item))]++;

				__builtin_prefetch(&items[Min(home + PREFETCH_BYTES / sizeof(SORT_ITEM), count)]);
				items[i] = items[home];
				items[home] = item;
			}
		}
	}
}

static void
SORT_LOCAL(partition)(SORT_ITEM *items, size_t count, void *scratch)
{
	int bits = Min(pg_leftmost_one_pos64(count) - 9, MAX_PARTITION_BITS);
	Digit digit = SORT_LOCAL(digit)(items, count, bits);
	size_t ends[1 << MAX_PARTITION_BITS];

	if (digit.values == 1)
		return;

	SORT_LOCAL(distribute)(items, count, digit, ends);
	for (size_t bucket = 0, start = 0; bucket < digit.values; start = ends[bucket++])
		SORT_LOCAL(range)(items + start, ends[bucket] - start, scratch);
}

static void
SORT_LOCAL(range)(SORT_ITEM *items, size_t count, void *scratch)
{
	if (count <= INSERTION_LIMIT)
		SORT_LOCAL(insert)(items, items, count);
	else if (count <= CACHED_LIMIT)
		SORT_LOCAL(cached)(items, count, scratch);
	else
		SORT_LOCAL(partition)(items, count, scratch);
}

void
SORT_NAME(SORT_ITEM *items, size_t count)
{
	void *scratch;

	if (count <= INSERTION_LIMIT)
	{
		SORT_LOCAL(insert)(items, items, count);
		return;
	}

	/* A copy of the items, and up to four counters for each. */
	scratch = palloc(Min(count, CACHED_LIMIT) * (sizeof(SORT_ITEM) + 4 * sizeof(uint16)));
	SORT_LOCAL(range)(items, count, scratch);
	pfree(scratch);
}

#undef SORT_NAME
#undef SORT_ITEM
#undef SORT_KEY
