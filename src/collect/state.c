/*
 * state.c
 *	  Reading the one state behind every aggregate that orders scores.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "collect/packs.h"
#include "collect/queue.h"
#include "collect/state.h"
#include "runs/pairs.h"

static RunStream *
open_state(void *source)
{
	return store_stream(source);
}

/* Only rows of weight 1 that are in memory can be counted without a fold. */
static bool
count_state_pairs(void *source, uint64 *half_pairs)
{
	ScoreState *state = source;
	Keys classes[2] = {buffered_keys(state, false), buffered_keys(state, true)};
	List *readers[2] = {NIL, NIL};

	if (state->weighted.count > 0 || state->spilled != EMPTY_CHAIN ||
		!append_key_readers(readers, state->packs))
		return false;

	if (state->packs == NIL)
	{
		/* Counting would undo a sort that later metrics may need again. */
		if (state->sorted)
			return false;
		*half_pairs = count_half_pairs(classes);
		return true;
	}

	store_sort_buffers(state);
	for (int side = 0; side < 2; side++)
		readers[side] = lappend(readers[side], sorted_key_reader(classes[side]));
	*half_pairs = count_sorted_half_pairs(readers);
	return true;
}

static bool
is_in_window(const ScoreState *state)
{
	return state->arena->node != NULL && IsA(state->arena->node, WindowAggState);
}

/* A window reads all its states in turn for every row, so each needs a memo of its own. */
static FoldMemo *
state_memo(ScoreState *state, bool changed)
{
	Arena *arena = state->arena;
	FoldMemo **memo = is_in_window(state) ? &state->memo : &arena->memo;

	if (*memo == NULL)
		*memo = MemoryContextAllocZero(arena->state_context, sizeof(FoldMemo));
	if (changed || (!is_in_window(state) && arena->memo_owner != state))
		(*memo)->count = 0;
	arena->memo_owner = state;
	return *memo;
}

RunCursor *
score_state_cursor(ScoreState *state)
{
	RunCursor *cursor;

	flush_queue(state->arena);
	cursor = cursor_create(open_state, state, store_max_runs(state));
	cursor->count_half_pairs = count_state_pairs;
	cursor->memo = state_memo(state, store_begin_reading(state));
	cursor->positives = sum_value(state->totals[true]) + state->keys[true].count;
	cursor->negatives = sum_value(state->totals[false]) + state->keys[false].count;
	cursor->whole = !state->fractional && cursor->positives + cursor->negatives < MAX_EXACT_COUNT;
	return cursor;
}

static void
add_spilled_bins(SpillFile *file, SpillChain chain, Sketch *sketch)
{
	MemoryContext scratch =
		AllocSetContextCreate(CurrentMemoryContext, "metrics merge", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(scratch);

	while (chain != EMPTY_CHAIN)
	{
		StringInfoData record = spill_read_record(file, &chain);
		const Summary *summary = summary_read(&record);

		sketch_add_runs(sketch, summary_cursor(summary), summary);
		MemoryContextReset(scratch);
	}
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
}

void
score_state_add_to_sketch(ScoreState *state, Sketch *sketch)
{
	RunCursor *unbinned = score_state_cursor(state);

	if (state->bins != NULL && state->bins->sketch != NULL)
		sketch_merge(sketch, state->bins->sketch);
	if (state->bins != NULL && state->bins->spilled != EMPTY_CHAIN)
		add_spilled_bins(arena_file(state->arena), state->bins->spilled, sketch);
	sketch_add_runs(sketch, unbinned, NULL);
}

/* Replaces all that the state holds with its sketch, so that the next reading has less to do. */
static void
keep_only_sketch(ScoreState *state, const Sketch *sketch)
{
	ScoreState before = *state;

	store_clear(state);
	state->is_sketch = true;
	state->labels = before.labels;
	state->fractional = before.fractional;
	memcpy(state->totals, before.totals, sizeof(state->totals));
	sketch_merge(store_sketch(state), sketch);
	arena_keep_budget(state->arena);
}

void
score_state_write(StringInfo buffer, ScoreState *state, SummaryUse use)
{
	Sketch *sketch;

	if (!state->is_sketch)
	{
		summary_write(buffer, score_state_cursor(state), NULL, use);
		return;
	}

	sketch = sketch_create(CurrentMemoryContext);
	score_state_add_to_sketch(state, sketch);
	sketch_write(buffer, sketch);
	if (is_in_window(state))
		keep_only_sketch(state, sketch);
	sketch_free(sketch);
}
