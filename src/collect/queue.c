/*
 * queue.c
 *	  Rows on their way to states that are too many to stay in the processor's cache.
 *
 * Appending a row then waits for memory twice: for the state, and for the end of its buffer. In a
 * batch both can be fetched ahead, for all rows at once.
 */
#include "postgres.h"

#include "collect/queue.h"

#define QUEUED_ROWS 40

typedef struct QueuedRow
{
	ScoreState *state;
	uint64 key;
	BinaryLabel label;
} QueuedRow;

typedef struct RowQueue
{
	int count;
	QueuedRow rows[QUEUED_ROWS];
} RowQueue;

void
queue_row(Arena *arena, ScoreState *state, uint64 key, BinaryLabel label)
{
	if (unlikely(arena->queue == NULL))
		arena->queue = MemoryContextAllocZero(arena->state_context, sizeof(RowQueue));

	arena->queue->rows[arena->queue->count++] = (QueuedRow){state, key, label};
	if (arena->queue->count == QUEUED_ROWS)
		flush_queue(arena);
}

void
flush_queue(Arena *arena)
{
	const QueuedRow *first;
	const QueuedRow *end;

	if (arena->queue == NULL)
		return;
	first = arena->queue->rows;
	end = first + arena->queue->count;
	arena->queue->count = 0;

	for (const QueuedRow *row = first; row < end; row++)
	{
		__builtin_prefetch(&row->state->keys);
		__builtin_prefetch(&row->state->labels);
	}
	for (const QueuedRow *row = first; row < end; row++)
	{
		const RowBuffer *buffer = &row->state->keys[row->label & LABEL_POSITIVE];

		if (buffer->items != NULL)
			__builtin_prefetch((uint64 *) buffer->items + buffer->count);
	}
	for (const QueuedRow *row = first; row < end; row++)
	{
		note_labels(&row->state->labels, row->label, "label");
		score_state_add_key(row->state, row->key, row->label & LABEL_POSITIVE);
	}
}
