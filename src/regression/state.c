/*
 * state.c
 *	  The state of the regression aggregates: a summary, and rows that wait to join it as a block.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "regression/state.h"

/*
 * A group of up to SMALL_GROUP rows takes less room as rows than as a summary. A longer buffer is
 * quicker, and a group earns it by having ROWS_PER_PLACE rows for each place in it.
 */
#define FIRST_CAPACITY 4
#define SMALL_GROUP 16
#define ROWS_PER_PLACE 8

RegressionState *
regression_state_create(MemoryContext context, bool has_weights)
{
	RegressionState *state = MemoryContextAlloc(context, sizeof(RegressionState));

	*state = (RegressionState){.summarized_count = -1, .has_weights = has_weights};
	return state;
}

static RegressionSummary *
summary_to_change(RegressionState *state)
{
	state->summarized_count = -1;
	if (state->summary == NULL)
		state->summary =
			MemoryContextAllocZero(GetMemoryChunkContext(state), sizeof(RegressionSummary));
	return state->summary;
}

static void
add_waiting_rows(RegressionSummary *summary, const RegressionState *state)
{
	const double *actual = state->columns;
	const double *predicted = actual + state->capacity;

	regression_add_rows(summary, actual, predicted,
						state->has_weights ? predicted + state->capacity : NULL, state->count);
}

static void
grow_buffer(RegressionState *state)
{
	size_t columns = state->has_weights ? 3 : 2;
	int capacity = Max(2 * state->capacity, FIRST_CAPACITY);
	double *grown =
		MemoryContextAlloc(GetMemoryChunkContext(state), columns * capacity * sizeof(double));

	if (state->columns != NULL)
	{
		for (size_t i = 0; i < columns; i++)
			memcpy(grown + i * capacity, state->columns + i * state->capacity,
				   state->count * sizeof(double));
		pfree(state->columns);
	}
	state->columns = grown;
	state->capacity = capacity;
}

void
regression_state_make_room(RegressionState *state)
{
	if (state->capacity >= SMALL_GROUP)
	{
		add_waiting_rows(summary_to_change(state), state);
		state->count = 0;
		if (state->capacity == BLOCK_ROWS ||
			state->summary->rows / ROWS_PER_PLACE < 2 * (int64) state->capacity)
			return;
	}
	grow_buffer(state);
}

void
regression_state_add_summary(RegressionState *state, const RegressionSummary *summary)
{
	regression_merge(summary_to_change(state), summary);
}

void
regression_state_merge(RegressionState *state, RegressionState *other)
{
	regression_state_add_summary(state, regression_state_summary(other));
}

/*
 * The metrics of a group are finalized one after another, so one place serves them all. Leaving the
 * result in the state would enlarge every small group after a hash table has counted its memory.
 */
const RegressionSummary *
regression_state_summary(RegressionState *state)
{
	static const RegressionState *latest_state;
	static RegressionSummary latest;

	if (state->summarized_count == state->count && state == latest_state)
		return &latest;

	latest_state = NULL; /* in case the total weight is refused */
	latest = state->summary != NULL ? *state->summary : (RegressionSummary){0};
	if (state->count > 0)
		add_waiting_rows(&latest, state);
	latest_state = state;
	state->summarized_count = state->count;
	return &latest;
}
