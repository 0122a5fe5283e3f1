/*
 * state.c
 *	  The one state behind every aggregate that orders scores.
 */
#include "postgres.h"

#include "collect/queue.h"
#include "collect/segments.h"

/* A summary with fewer runs is cheaper to sort again than to merge. */
#define MIN_SEGMENT_RUNS 512

/* As rows_when_read: the state has changed, whatever its number of rows. */
#define NEVER_READ PG_UINT32_MAX

static void evict_state(slist_node *resident);

Arena *
score_arena(FunctionCallInfo fcinfo)
{
	return current_arena(fcinfo, evict_state);
}

ScoreState *
score_state_create(Arena *arena)
{
	ScoreState *state = MemoryContextAlloc(arena->state_context, sizeof(ScoreState));

	arena->state_count++;
	*state = (ScoreState){.arena = arena, .rows_when_read = NEVER_READ};
	return state;
}

static uint32
buffered_rows(const ScoreState *state)
{
	return state->keys[false].count + state->keys[true].count + state->weighted.count;
}

static void
sort_buffers(ScoreState *state)
{
	sort_keys(state->keys[false].items, state->keys[false].count);
	sort_keys(state->keys[true].items, state->keys[true].count);
	sort_keyed_values(state->weighted.items, state->weighted.count);
}

static List *
sorted_buffer_streams(ScoreState *state)
{
	List *streams = NIL;

	if (state->keys[false].count + state->keys[true].count > 0)
		streams =
			lappend(streams, key_stream(buffer_terminated(&state->keys[true], sizeof(uint64)),
										buffer_terminated(&state->keys[false], sizeof(uint64))));
	if (state->weighted.count > 0)
		streams = lappend(streams,
						  weighted_stream(buffer_terminated(&state->weighted, sizeof(KeyedValue))));
	return streams;
}

/* For rows that have been copied elsewhere. The buffers keep their memory. */
static void
empty_buffers(ScoreState *state)
{
	for (int positive = false; positive <= true; positive++)
	{
		sum_add(&state->totals[positive], state->keys[positive].count);
		state->keys[positive].count = 0;
	}
	state->weighted.count = 0;
	state->rows_when_read = NEVER_READ;
}

static void
evict_state(slist_node *resident)
{
	ScoreState *state = slist_container(ScoreState, in_arena, resident);
	List *streams;

	sort_buffers(state);
	streams = append_segment_streams(sorted_buffer_streams(state), state, 0);
	if (streams != NIL)
		spill_append(arena_file(state->arena), &state->spilled, merge_streams(streams, BATCH_RUNS));

	empty_buffers(state);
	state->keys[false] = state->keys[true] = state->weighted = (RowBuffer){0};
	state->segments = NIL;
	state->resident = false;
}

/* Packs the buffers into a segment, if that frees much and there is room for the worst case. */
static bool
pack_ties(ScoreState *state, const RowBuffer *full, size_t item_size)
{
	int64 worst_bytes =
		(int64) (buffered_rows(state) - full->count * 3 / 4) * (int64) (item_size + 1);
	StringInfoData packed;

	if (worst_bytes > Min(MAX_PACKED_BYTES, arena_room(state->arena)) ||
		!buffer_is_mostly_ties(full, item_size))
		return false;

	sort_buffers(state);
	packed = pack_streams(sorted_buffer_streams(state));
	empty_buffers(state);
	add_segment(state, packed.data, packed.len);
	pfree(packed.data);
	return true;
}

void
score_state_make_room(ScoreState *state, RowBuffer *buffer)
{
	size_t item_size = buffer == &state->weighted ? sizeof(KeyedValue) : sizeof(uint64);
	Arena *arena = state->arena;

	/* Adding the segment may have evicted this very state, and its buffers with it. */
	if (pack_ties(state, buffer, item_size) && buffer->capacity > 0)
		return;

	if (!buffer_grow(buffer, item_size, arena_room(arena), arena->row_context))
	{
		arena_spill_node(arena);
		(void) buffer_grow(buffer, item_size, PG_INT64_MAX, arena->row_context);
	}
	become_resident(state);
}

void
score_state_add_summary(ScoreState *state, const Summary *summary)
{
	state->fractional |= !summary->whole;
	if (summary->is_sketch)
		score_state_become_sketch(state);

	if (state->sketch == NULL && summary->run_count < MIN_SEGMENT_RUNS)
	{
		RunCursor *cursor = summary_cursor(summary);

		foreach_run(run, cursor)
		{
			if (run->positive > 0)
				score_state_add_weighted(state, run->key, true, run->positive);
			if (run->negative > 0)
				score_state_add_weighted(state, run->key, false, run->negative);
		}
		return;
	}

	score_state_add_to_totals(state, true, summary->positives);
	score_state_add_to_totals(state, false, summary->negatives);
	if (state->sketch != NULL)
		sketch_add_runs(state->sketch, summary_cursor(summary), summary);
	else
		add_segment(state, summary->runs, summary->run_bytes);
	state->rows_when_read = NEVER_READ;
}

void
score_state_become_sketch(ScoreState *state)
{
	if (state->sketch != NULL)
		return;

	state->sketch = sketch_create(state->arena->state_context);
	sketch_add_runs(state->sketch, score_state_cursor(state), NULL);
	empty_buffers(state);
	drop_segments(state, 0);
	state->spilled = EMPTY_CHAIN;
}

static int64
max_runs(const ScoreState *state)
{
	return state->segments == NIL && state->spilled == EMPTY_CHAIN ? buffered_rows(state)
																   : PG_INT64_MAX;
}

static RunStream *
open_state(void *source)
{
	ScoreState *state = source;
	List *streams = append_segment_streams(sorted_buffer_streams(state), state, 0);

	if (state->spilled != EMPTY_CHAIN)
		streams = list_concat(streams, spill_streams(arena_file(state->arena), &state->spilled));
	return merge_streams(streams, (int) Min(max_runs(state), BATCH_RUNS));
}

RunCursor *
score_state_cursor(ScoreState *state)
{
	Arena *arena = state->arena;
	RunCursor *cursor;
	bool changed;

	flush_queue(arena);
	cursor = cursor_create(open_state, state, max_runs(state));
	changed = state->rows_when_read != buffered_rows(state);
	if (changed)
		sort_buffers(state);
	state->rows_when_read = buffered_rows(state);

	if (changed || arena->memo_owner != state)
		arena->memo.count = 0;
	arena->memo_owner = state;

	cursor->memo = &arena->memo;
	cursor->positives = sum_value(state->totals[true]) + state->keys[true].count;
	cursor->negatives = sum_value(state->totals[false]) + state->keys[false].count;
	cursor->whole = !state->fractional && cursor->positives + cursor->negatives < MAX_EXACT_COUNT;
	return cursor;
}

void
score_state_write(StringInfo buffer, ScoreState *state, SummaryUse use)
{
	if (state->sketch != NULL)
		sketch_write(buffer, state->sketch);
	else
		summary_write(buffer, score_state_cursor(state), NULL, use);
}
