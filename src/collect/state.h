/*
 * state.h
 *	  Reading the one state behind every aggregate that orders scores.
 *
 * Reading leaves a state whole, so that more rows may follow. Its scratch memory, up to 2 MB, stays
 * in the current context: reset that between the states of a long loop.
 */
#ifndef METRICS_SCORE_STATE_H
#define METRICS_SCORE_STATE_H

#include "collect/store.h"

/* The state must not be a sketch. May evict, though reading the cursor does not. */
extern RunCursor *score_state_cursor(ScoreState *state);

/* Appends the bytes of a score_summary. May evict. */
extern void score_state_write(StringInfo buffer, ScoreState *state, SummaryUse use);

/* Adds all the rows of any state to a sketch. May evict, if the arena has rows in its queue. */
extern void score_state_add_to_sketch(ScoreState *state, Sketch *sketch);

#endif
