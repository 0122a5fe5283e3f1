/*
 * state.h
 *	  The one state behind every aggregate that orders scores.
 *
 * Rows wait unsorted in buffers. When they are mostly ties, they are sorted and packed into a
 * segment. When the node's budget is spent, buffers and segments become a piece in its file. A
 * cursor merges all three.
 */
#ifndef METRICS_SCORE_STATE_H
#define METRICS_SCORE_STATE_H

#include "collect/buffer.h"
#include "collect/pool.h"
#include "common/arguments.h"
#include "summary/sketch.h"

/* Kept to 128 bytes, with what a row touches first. */
typedef struct ScoreState
{
	RowBuffer keys[2]; /* rows of weight 1: negative, positive */
	uint8 labels;	   /* the BinaryLabels seen */
	bool fractional;   /* some weight may be no count */
	bool resident;	   /* it is listed in its arena */
	uint32 rows_when_read;
	RowBuffer weighted;
	Sum totals[2]; /* of all rows but those in "keys" */
	List *segments;
	SpillChain spilled;
	Sketch *sketch; /* if there is one, it holds everything */
	Arena *arena;
	slist_node in_arena;
} ScoreState;

extern Arena *score_arena(FunctionCallInfo fcinfo);
extern ScoreState *score_state_create(Arena *arena);
extern void score_state_make_room(ScoreState *state, RowBuffer *buffer);
extern void score_state_add_summary(ScoreState *state, const Summary *summary);
extern void score_state_become_sketch(ScoreState *state);

/* Sorts the state but leaves it whole, so that more rows may follow. It must not be a sketch. */
extern RunCursor *score_state_cursor(ScoreState *state);

extern void score_state_write(StringInfo buffer, ScoreState *state, SummaryUse use);

/* Has the arena evict the state before it frees its memory. */
static inline void
become_resident(ScoreState *state)
{
	if (!state->resident)
		slist_push_head(&state->arena->residents, &state->in_arena);
	state->resident = true;
}

static inline void
score_state_add_key(ScoreState *state, uint64 key, bool positive)
{
	RowBuffer *buffer = &state->keys[positive];

	if (unlikely(buffer->count == buffer->capacity))
		score_state_make_room(state, buffer);
	((uint64 *) buffer->items)[buffer->count++] = key;
}

static inline void
score_state_add_to_totals(ScoreState *state, bool positive, double weight)
{
	sum_add(&state->totals[positive], weight);
	check_total_weight(state->totals[false].high + state->totals[true].high);
}

static inline void
score_state_add_weighted(ScoreState *state, uint64 key, bool positive, double weight)
{
	RowBuffer *buffer = &state->weighted;

	if (unlikely(buffer->count == buffer->capacity))
		score_state_make_room(state, buffer);
	((KeyedValue *) buffer->items)[buffer->count++] =
		(KeyedValue){key, signed_weight(positive, weight)};
	score_state_add_to_totals(state, positive, weight);
}

#endif
