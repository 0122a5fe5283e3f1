/*
 * key_pack.c
 *	  Sorted keys as bytes that are very quick to read, for rows of weight 1 in a partial state.
 *
 * The number of keys and of bytes come first. Then each block is a width in bytes, and the steps
 * from key to key, little-endian and all of that width. A word of padding at the end lets any step
 * be read as a word.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "common/bytes.h"
#include "common/pages.h"
#include "runs/key_pack.h"
#include "runs/packed.h"

#define BLOCK_KEYS 64
#define WINDOW_KEYS (8 * BLOCK_KEYS)

struct KeyReader
{
	/* The keys that are not in the window yet, either as they are or packed. */
	size_t unread;
	const uint64 *sorted;
	const char *next;
	const char *end;
	uint64 last;

	int count;
	uint64 window[WINDOW_KEYS];
};

typedef struct SliceStream
{
	RunStream stream;
	KeySlice slice;
	RunStream *below;
	bool bound_is_due;
} SliceStream;

static int
step_width(const uint64 *keys, size_t count, uint64 last)
{
	uint64 steps = 0;

	for (size_t i = 0; i < count; last = keys[i++])
		steps |= keys[i] - last;
	return pg_leftmost_one_pos64(steps | 1) / 8 + (steps != 0);
}

/* Measuring first spares growing a large buffer, and lets it have huge pages from the start. */
static size_t
measure_blocks(Keys keys, uint8 *widths)
{
	size_t bytes = sizeof(uint64);

	for (size_t start = 0; start < keys.count; start += BLOCK_KEYS)
	{
		size_t count = Min(BLOCK_KEYS, keys.count - start);

		CHECK_FOR_INTERRUPTS();
		*widths = step_width(keys.items + start, count, start > 0 ? keys.items[start - 1] : 0);
		bytes += 1 + count * *widths++;
	}
	return bytes;
}

void
pack_keys(StringInfo output, Keys keys)
{
	uint8 *widths = palloc(keys.count / BLOCK_KEYS + 1);
	size_t bytes = measure_blocks(keys, widths);
	uint64 last = 0;
	char *next;

	check_partial_state_size(output->len + 2 * sizeof(uint32) + bytes);
	pq_sendint32(output, keys.count);
	pq_sendint32(output, bytes);
	enlargeStringInfo(output, (int) bytes);
	advise_huge_pages(output->data, output->maxlen);

	next = output->data + output->len;
	for (size_t i = 0; i < keys.count;)
	{
		int width = widths[i / BLOCK_KEYS];

		CHECK_FOR_INTERRUPTS();
		*next++ = (char) width;
		for (size_t end = Min(i + BLOCK_KEYS, keys.count); i < end; last = keys.items[i++])
			next = put_word(next, keys.items[i] - last, width);
	}
	put_word(next, 0, 0);
	output->len += (int) bytes;
	pfree(widths);
}

void
report_damaged_state(void)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
			errmsg("partial aggregate state is damaged"));
}

KeyReader *
sorted_key_reader(Keys keys)
{
	KeyReader *reader = palloc(sizeof(KeyReader));

	memset(reader, 0, offsetof(KeyReader, window));
	reader->unread = keys.count;
	reader->sorted = keys.items;
	return reader;
}

KeyReader *
packed_key_reader(StringInfo input)
{
	KeyReader *reader = sorted_key_reader((Keys){NULL, pq_getmsgint(input, sizeof(uint32))});
	int bytes = (int) pq_getmsgint(input, sizeof(uint32));

	reader->next = pq_getmsgbytes(input, bytes);
	if ((size_t) bytes < sizeof(uint64) + reader->unread / BLOCK_KEYS)
		report_damaged_state();
	reader->end = reader->next + bytes - sizeof(uint64);
	return reader;
}

size_t
keys_left(const KeyReader *reader)
{
	return reader->unread + reader->count;
}

/* Keys out of order would lead their users astray in memory, so damage is looked for here. */
static void
unpack_block(KeyReader *reader, uint64 *keys, size_t count)
{
	const char *next = reader->next + 1;
	size_t width = (uint8) next[-1];
	uint64 key = reader->last;
	bool wrapped = false;
	uint64 mask;

	if (width > sizeof(uint64) || (ptrdiff_t) (count * width) > reader->end - next)
		report_damaged_state();
	mask = width > 0 ? PG_UINT64_MAX >> (64 - 8 * width) : 0;

	for (size_t i = 0; i < count; i++, next += width)
	{
		uint64 word;

		memcpy(&word, next, sizeof(word));
		keys[i] = key += little_endian(word) & mask;
	}

	/* Narrower steps cannot add up to a whole turn, so with those the last key tells. */
	for (size_t i = 0; width == sizeof(uint64) && i < count; i++)
		wrapped |= keys[i] < (i > 0 ? keys[i - 1] : reader->last);
	if (wrapped || key < reader->last || key == END_KEY)
		report_damaged_state();
	reader->next = next;
	reader->last = key;
}

static void
fill_window(KeyReader *reader)
{
	while (reader->unread > 0 && reader->count + BLOCK_KEYS <= WINDOW_KEYS)
	{
		size_t count = Min(BLOCK_KEYS, reader->unread);

		if (reader->sorted != NULL)
		{
			memcpy(reader->window + reader->count, reader->sorted, count * sizeof(uint64));
			reader->sorted += count;
		}
		else
			unpack_block(reader, reader->window + reader->count, count);
		reader->count += (int) count;
		reader->unread -= count;
	}
}

/* A binary search without a branch. The window must not be empty. */
static int
keys_below(const KeyReader *reader, uint64 bound)
{
	const uint64 *first = reader->window;

	for (int count = reader->count; count > 1; count -= count / 2)
		first += first[count / 2] < bound ? count / 2 : 0;
	return (int) (first - reader->window) + (*first < bound);
}

/* Moves the keys up to the bound, which is at most the window's last, into the slice. */
static void
take_keys(KeyReader *reader, uint64 bound, Keys *below, uint64 *at_bound)
{
	while (reader->count > 0 && reader->window[0] <= bound)
	{
		int taken = keys_below(reader, bound);

		CHECK_FOR_INTERRUPTS();
		memcpy(below->items + below->count, reader->window, taken * sizeof(uint64));
		below->count += taken;
		for (; taken < reader->count && reader->window[taken] == bound; taken++)
			(*at_bound)++;

		reader->count -= taken;
		memmove(reader->window, reader->window + taken, reader->count * sizeof(uint64));
		fill_window(reader);
	}
}

KeySlice
key_slice_create(List *const readers[2])
{
	KeySlice slice = {.readers = {readers[false], readers[true]}};

	slice.capacity =
		(size_t) WINDOW_KEYS * Max(list_length(readers[false]), list_length(readers[true]));
	for (int side = 0; side < 2; side++)
	{
		slice.below[side].items =
			palloc_extended((slice.capacity + 1) * sizeof(uint64), MCXT_ALLOC_HUGE);
		slice.below[side].items[0] = END_KEY;
		for (int i = 0; i < list_length(readers[side]); i++)
			fill_window(list_nth(readers[side], i));
	}
	return slice;
}

/* The bound is the lowest of the windows' last keys, so every key below it is in a window. */
bool
key_slice_next(KeySlice *slice)
{
	slice->bound = END_KEY;
	for (int side = 0; side < 2; side++)
	{
		for (int i = 0; i < list_length(slice->readers[side]); i++)
		{
			const KeyReader *reader = list_nth(slice->readers[side], i);

			if (reader->count > 0)
				slice->bound = Min(slice->bound, reader->window[reader->count - 1]);
		}
	}
	if (slice->bound == END_KEY)
		return false;

	for (int side = 0; side < 2; side++)
	{
		Keys *below = &slice->below[side];

		below->count = slice->at_bound[side] = 0;
		for (int i = 0; i < list_length(slice->readers[side]); i++)
			take_keys(list_nth(slice->readers[side], i), slice->bound, below,
					  &slice->at_bound[side]);
		below->items[below->count] = END_KEY;
	}
	return true;
}

static int
read_slices(RunStream *stream, Run *runs, int capacity)
{
	SliceStream *self = (SliceStream *) stream;
	KeySlice *slice = &self->slice;
	int count;

	if (!self->bound_is_due)
	{
		if (!key_slice_next(slice))
			return 0;
		restart_key_stream(self->below, slice->below[true].items, slice->below[false].items);
	}

	count = self->below->read(self->below, runs, capacity);
	self->bound_is_due = count == capacity;
	if (!self->bound_is_due)
		runs[count++] = (Run){.key = slice->bound,
							  .positive = (double) slice->at_bound[true],
							  .negative = (double) slice->at_bound[false]};
	return count;
}

RunStream *
key_reader_stream(KeyReader *positives, KeyReader *negatives)
{
	List *readers[2] = {list_make1(negatives), list_make1(positives)};
	SliceStream *self = palloc(sizeof(SliceStream));

	*self = (SliceStream){{read_slices}, key_slice_create(readers), key_stream(NULL, NULL)};
	return &self->stream;
}
