/*
 * partial.h
 *	  Score states on their way from one plan node or process to another.
 */
#ifndef METRICS_PARTIAL_H
#define METRICS_PARTIAL_H

#include "collect/state.h"

/* Appends a state, which may be empty. Others may follow it in the buffer. May evict. */
extern void score_state_serialize(StringInfo buffer, ScoreState *state);

/* Reads the next state into a new one that keeps no pointer into the buffer. May evict. */
extern ScoreState *score_state_deserialize(StringInfo buffer, Arena *arena);

/*
 * Moves every row of "source" to "target", and leaves "source" empty. They may be of different
 * arenas. Nothing is sorted or packed, and a large buffer is not copied into an empty one. May
 * evict.
 */
extern void score_state_absorb(ScoreState *target, ScoreState *source);

/* What a combine function does: one state in "arena" for two of any arena, or NULL. May evict. */
extern ScoreState *score_state_combine(Arena *arena, ScoreState *first, ScoreState *second);

#endif
