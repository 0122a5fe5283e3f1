/*
 * queue.h
 *	  Rows on their way to states that are too many to stay in the processor's cache.
 */
#ifndef METRICS_QUEUE_H
#define METRICS_QUEUE_H

#include "collect/store.h"
#include "common/label.h"

/* Takes a row of weight 1 without waiting for its state, which must be of this arena. May evict. */
extern void queue_row(Arena *arena, ScoreState *state, uint64 key, BinaryLabel label);

/* Hands the waiting rows to their states. May evict. */
extern void flush_queue(Arena *arena);

#endif
