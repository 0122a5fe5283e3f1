/*
 * state.c
 *	  The one state behind every aggregate that orders scores.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "common/pages.h"
#include "scores/packed.h"
#include "scores/queue.h"

/*
 * So many segments of one tier are merged into one of the next. Then a run is repacked, and its
 * fractional weight rounded, only a logarithmic number of times.
 */
#define SEGMENTS_PER_TIER 8
#define MAX_MERGED_BYTES (64 << 20)

/* A summary with fewer runs is cheaper to sort again than to merge. */
#define MIN_SEGMENT_RUNS 512

/* As rows_when_read: the state has changed, whatever its number of rows. */
#define NEVER_READ PG_UINT32_MAX

typedef struct Segment
{
	int tier;
	size_t length;
	char bytes[FLEXIBLE_ARRAY_MEMBER];
} Segment;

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

static void
become_resident(ScoreState *state)
{
	if (!state->resident)
		slist_push_head(&state->arena->residents, &state->in_arena);
	state->resident = true;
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

static List *
append_segment_streams(List *streams, const ScoreState *state, int first)
{
	for (int i = first; i < list_length(state->segments); i++)
	{
		const Segment *segment = list_nth(state->segments, i);

		streams = lappend(streams, packed_stream(segment->bytes, segment->length));
	}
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

/* Keeps packed runs in memory if they fit the budget, at the expense of all else if need be. */
static void
keep_packed(ScoreState *state, const char *bytes, size_t length, int tier)
{
	Arena *arena = state->arena;
	MemoryContext caller;
	Segment *segment;

	state->rows_when_read = NEVER_READ;
	if ((int64) length > arena_room(arena))
		arena_spill_node(arena);
	if ((int64) length > arena_room(arena))
	{
		spill_append(arena_file(arena), &state->spilled, packed_stream(bytes, length));
		return;
	}

	caller = MemoryContextSwitchTo(arena->row_context);
	segment = MemoryContextAllocHuge(arena->row_context, offsetof(Segment, bytes) + length);
	advise_huge_pages(segment, length);
	segment->tier = tier;
	segment->length = length;
	copy_interruptibly(segment->bytes, bytes, length);
	state->segments = lappend(state->segments, segment);
	MemoryContextSwitchTo(caller);
	become_resident(state);
}

static StringInfoData
pack_streams(const List *streams)
{
	RunStream *stream = merge_streams(streams, BATCH_RUNS);
	Packer packer = {0};
	Run runs[BATCH_RUNS];
	StringInfoData packed;
	int count;

	initStringInfo(&packed);
	while ((count = stream->read(stream, runs, BATCH_RUNS)) > 0)
	{
		CHECK_FOR_INTERRUPTS();
		pack_runs(&packer, runs, count, &packed);
	}
	return packed;
}

static void
drop_segments(ScoreState *state, int first)
{
	while (list_length(state->segments) > first)
	{
		pfree(llast(state->segments));
		state->segments = list_delete_last(state->segments);
	}
}

/* Merges the last segments if they fill a tier, and there is room for their copy. */
static bool
merge_last_tier(ScoreState *state)
{
	int first = list_length(state->segments) - SEGMENTS_PER_TIER;
	int64 bytes = 0;
	StringInfoData merged;
	int tier;

	if (first < 0)
		return false;
	tier = ((Segment *) llast(state->segments))->tier;
	for (int i = first; i < list_length(state->segments); i++)
	{
		const Segment *segment = list_nth(state->segments, i);

		if (segment->tier != tier)
			return false;
		bytes += (int64) segment->length;
	}
	if (bytes > Min(MAX_MERGED_BYTES, arena_room(state->arena)))
		return false;

	merged = pack_streams(append_segment_streams(NIL, state, first));
	drop_segments(state, first);
	keep_packed(state, merged.data, merged.len, tier + 1);
	pfree(merged.data);
	return true;
}

static void
add_segment(ScoreState *state, const char *bytes, size_t length)
{
	keep_packed(state, bytes, length, 0);
	while (merge_last_tier(state))
		continue;
}

/* Packs the buffers into a segment, if that frees much and there is room for the worst case. */
static bool
pack_ties(ScoreState *state, const RowBuffer *full, size_t item_size)
{
	int64 worst_bytes =
		(int64) (buffered_rows(state) - full->count * 3 / 4) * (int64) (item_size + 1);
	StringInfoData packed;

	if (worst_bytes > Min(MAX_MERGED_BYTES, arena_room(state->arena)) ||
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
