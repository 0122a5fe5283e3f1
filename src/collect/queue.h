/*
 * queue.h
 *	  Rows on their way to states that are too many to stay in the processor's cache.
 */
#ifndef METRICS_QUEUE_H
#define METRICS_QUEUE_H

#include "collect/state.h"
#include "common/label.h"

/* From so many groups on, a row mostly finds its state out of the cache. */
#define CROWDED_STATES 4096

/* Takes a row of weight 1 without waiting for its state, which must belong to this arena. */
extern void queue_row(Arena *arena, ScoreState *state, uint64 key, BinaryLabel label);

/* Hands the waiting rows to their states. This may spill the node. */
extern void flush_queue(Arena *arena);

#endif
