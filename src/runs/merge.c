/*
 * merge.c
 *	  Merging k streams of runs in O(n log k), through a balanced tree of two-way merges.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "runs/stream.h"

typedef struct MergeInput
{
	RunStream *stream;
	Run *batch;
	const Run *next;
	const Run *end;
	bool exhausted;
} MergeInput;

typedef struct Merge
{
	RunStream stream;
	int batch_runs;
	MergeInput left;
	MergeInput right;
} Merge;

/* The number of runs at hand, after reading more if there were none. */
static inline int
fill(MergeInput *input, int batch_runs)
{
	if (input->next == input->end && !input->exhausted)
	{
		int count = input->stream->read(input->stream, input->batch, batch_runs);

		input->next = input->batch;
		input->end = input->batch + count;
		input->exhausted = count == 0;
	}
	return (int) (input->end - input->next);
}

static int
pass_on(MergeInput *input, Run *runs, int capacity)
{
	int count = Min(capacity, (int) (input->end - input->next));

	memcpy(runs, input->next, count * sizeof(Run));
	input->next += count;
	return count;
}

/* Merges until the output is full or either batch runs out. Only a tie takes a branch. */
static int
merge_batches(MergeInput *left, MergeInput *right, Run *runs, int capacity)
{
	const Run *a = left->next;
	const Run *b = right->next;
	int count = 0;

	for (; count < capacity && a < left->end && b < right->end; count++)
	{
		bool a_first = a->key < b->key;
		const Run *first = a_first ? a : b;

		runs[count].key = first->key;
		runs[count].positive = first->positive;
		runs[count].negative = first->negative;
		if (unlikely(a->key == b->key))
		{
			runs[count].positive += a->positive;
			runs[count].negative += a->negative;
			a++;
		}
		a += a_first;
		b += !a_first;
	}
	left->next = a;
	right->next = b;
	return count;
}

static int
read_merged(RunStream *stream, Run *runs, int capacity)
{
	Merge *self = (Merge *) stream;
	int count = 0;

	CHECK_FOR_INTERRUPTS();
	while (count < capacity)
	{
		int left = fill(&self->left, self->batch_runs);
		int right = fill(&self->right, self->batch_runs);

		if (left > 0 && right > 0)
			count += merge_batches(&self->left, &self->right, runs + count, capacity - count);
		else if (left > 0 || right > 0)
			count += pass_on(left > 0 ? &self->left : &self->right, runs + count, capacity - count);
		else
			break;
	}
	return count;
}

static RunStream * /* NOLINTNEXTLINE(misc-no-recursion): the depth is logarithmic. */
merge_range(const List *streams, int first, int count, int batch_runs)
{
	int half = count / 2;
	Merge *self;

	if (count == 1)
		return list_nth(streams, first);

	self = palloc(sizeof(Merge));
	*self = (Merge){
		.stream = {read_merged},
		.batch_runs = batch_runs,
		.left = {merge_range(streams, first, half, batch_runs), palloc(batch_runs * sizeof(Run))},
		.right = {merge_range(streams, first + half, count - half, batch_runs),
				  palloc(batch_runs * sizeof(Run))},
	};
	return &self->stream;
}

RunStream *
merge_streams(const List *streams, int batch_runs)
{
	if (streams == NIL)
		return array_stream(NULL, 0);
	return merge_range(streams, 0, list_length(streams), batch_runs);
}
