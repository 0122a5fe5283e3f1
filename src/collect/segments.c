/*
 * segments.c
 *	  The sorted and packed part of a score state that is still in memory.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "collect/segments.h"
#include "common/pages.h"
#include "runs/packed.h"

/*
 * So many segments of one tier are merged into one of the next. Then a run is repacked, and its
 * fractional weight rounded, only a logarithmic number of times.
 */
#define SEGMENTS_PER_TIER 8

typedef struct Segment
{
	int tier;
	size_t length;
	char bytes[FLEXIBLE_ARRAY_MEMBER];
} Segment;

List *
append_segment_streams(List *streams, const ScoreState *state, int first)
{
	for (int i = first; i < list_length(state->segments); i++)
	{
		const Segment *segment = list_nth(state->segments, i);

		streams = lappend(streams, packed_stream(segment->bytes, segment->length));
	}
	return streams;
}

/* Keeps packed runs in memory if they fit the budget, at the expense of all else if need be. */
static void
keep_packed(ScoreState *state, const char *bytes, size_t length, int tier)
{
	Arena *arena = state->arena;
	MemoryContext caller;
	Segment *segment;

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

StringInfoData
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

void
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
	if (bytes > Min(MAX_PACKED_BYTES, arena_room(state->arena)))
		return false;

	merged = pack_streams(append_segment_streams(NIL, state, first));
	drop_segments(state, first);
	keep_packed(state, merged.data, merged.len, tier + 1);
	pfree(merged.data);
	return true;
}

void
add_segment(ScoreState *state, const char *bytes, size_t length)
{
	keep_packed(state, bytes, length, 0);
	while (merge_last_tier(state))
		continue;
}
