/*
 * sketch.h
 *	  Scores in at most 4,096 bins, which nest from level to level and so merge exactly.
 */
#ifndef METRICS_SKETCH_H
#define METRICS_SKETCH_H

#include "summary/levels.h"
#include "summary/summary.h"

typedef struct Sketch Sketch;

/* The sketch grows in that context, to at most 470 kB. */
extern Sketch *sketch_create(MemoryContext context);
extern void sketch_free(Sketch *sketch);

/* Rows of weight 1, and rows whose value is their signed_weight. They may be in any order. */
extern void sketch_add_keys(Sketch *sketch, const uint64 *keys, size_t count, bool positive);
extern void sketch_add_weighted(Sketch *sketch, const KeyedValue *rows, size_t count);

extern void sketch_merge(Sketch *sketch, const Sketch *other);

/* "origin" is the summary that the cursor reads, or NULL if its runs are single scores. */
extern void sketch_add_runs(Sketch *sketch, RunCursor *cursor, const Summary *origin);

extern void sketch_write(StringInfo buffer, const Sketch *sketch);

#endif
