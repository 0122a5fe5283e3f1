/*
 * stream.c
 *	  Streams of runs over sorted arrays in memory.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/sum.h"
#include "runs/stream.h"

typedef struct KeyStream
{
	RunStream stream;
	const uint64 *positive;
	const uint64 *negative;
} KeyStream;

typedef struct WeightedStream
{
	RunStream stream;
	const KeyedValue *row;
} WeightedStream;

typedef struct ArrayStream
{
	RunStream stream;
	const Run *run;
	int left;
} ArrayStream;

/* Which class comes next is unpredictable, so the only branch is on whether a key repeats. */
static int
read_keys(RunStream *stream, Run *runs, int capacity)
{
	KeyStream *self = (KeyStream *) stream;
	const uint64 *positive = self->positive;
	const uint64 *negative = self->negative;
	int count = 0;

	for (; count < capacity; count++)
	{
		uint64 key = Min(*positive, *negative);
		int64 positives = *positive <= *negative;
		int64 negatives = *negative <= *positive;

		if (unlikely(key == END_KEY))
			break;
		while (unlikely(positive[positives] == key))
			positives++;
		while (unlikely(negative[negatives] == key))
			negatives++;

		positive += positives;
		negative += negatives;
		runs[count].key = key;
		runs[count].positive = (double) positives;
		runs[count].negative = (double) negatives;
	}
	self->positive = positive;
	self->negative = negative;
	return count;
}

RunStream *
key_stream(const uint64 *positives, const uint64 *negatives)
{
	RunStream *stream = palloc(sizeof(KeyStream));

	restart_key_stream(stream, positives, negatives);
	return stream;
}

void
restart_key_stream(RunStream *stream, const uint64 *positives, const uint64 *negatives)
{
	*(KeyStream *) stream = (KeyStream){{read_keys}, positives, negatives};
}

/* The larger of a value and 0, by its sign bit and so without a branch. */
static inline double
positive_part(double value)
{
	uint64 bits = double_bits(value);

	return bits_double(bits & ((bits >> 63) - 1));
}

static const KeyedValue *
add_up_tie(const KeyedValue *row, Run *run)
{
	Sum positive = {0};
	Sum negative = {0};

	for (; row->key == run->key; row++)
	{
		CHECK_FOR_INTERRUPTS();
		sum_add(&positive, positive_part(row->value));
		sum_add(&negative, positive_part(-row->value));
	}
	run->positive = sum_value(positive);
	run->negative = sum_value(negative);
	return row;
}

static int
read_weighted(RunStream *stream, Run *runs, int capacity)
{
	WeightedStream *self = (WeightedStream *) stream;
	const KeyedValue *row = self->row;
	int count = 0;

	for (; count < capacity && row->key != END_KEY; count++)
	{
		runs[count].key = row->key;
		runs[count].positive = positive_part(row->value);
		runs[count].negative = positive_part(-row->value);
		row = likely(row[1].key != row->key) ? row + 1 : add_up_tie(row, &runs[count]);
	}
	self->row = row;
	return count;
}

RunStream *
weighted_stream(const KeyedValue *rows)
{
	WeightedStream *self = palloc(sizeof(WeightedStream));

	*self = (WeightedStream){{read_weighted}, rows};
	return &self->stream;
}

static int
read_array(RunStream *stream, Run *runs, int capacity)
{
	ArrayStream *self = (ArrayStream *) stream;
	int count = Min(capacity, self->left);

	for (int i = 0; i < count; i++)
		runs[i] = *self->run++;
	self->left -= count;
	return count;
}

RunStream *
array_stream(const Run *runs, int count)
{
	ArrayStream *self = palloc(sizeof(ArrayStream));

	*self = (ArrayStream){{read_array}, runs, count};
	return &self->stream;
}
