/*
 * state.h
 *	  The state of the regression aggregates: a summary, and rows that wait to join it as a block.
 */
#ifndef METRICS_REGRESSION_STATE_H
#define METRICS_REGRESSION_STATE_H

#include "regression/block.h"

typedef struct RegressionState
{
	int count;
	int capacity;
	int summarized_count; /* "count" when regression_state_summary last worked on it, or -1 */
	bool has_weights;
	double *columns;			/* "capacity" actuals, as many predictions, and perhaps weights */
	RegressionSummary *summary; /* NULL while the group is small */
} RegressionState;

/* The state later allocates in the same context. */
extern RegressionState *regression_state_create(MemoryContext context, bool has_weights);
extern void regression_state_make_room(RegressionState *state);

/* Checks and adds one row. Its weight is checked already, and above 0. */
static inline void
regression_state_add(RegressionState *state, double actual, double predicted, double weight)
{
	double *row;

	(void) checked_error(actual, predicted, "predicted");
	if (unlikely(state->count == state->capacity))
		regression_state_make_room(state);
	row = state->columns + state->count++;
	row[0] = actual;
	row[state->capacity] = predicted;
	if (state->has_weights)
		row[2 * (size_t) state->capacity] = weight;
}

extern void regression_state_add_summary(RegressionState *state, const RegressionSummary *summary);
extern void regression_state_merge(RegressionState *state, RegressionState *other);

/* The summary of all the rows so far. It is valid until the next call, for any state. */
extern const RegressionSummary *regression_state_summary(RegressionState *state);

#endif
