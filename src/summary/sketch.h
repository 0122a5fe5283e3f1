/*
 * sketch.h
 *	  Scores in at most 4,096 bins, which nest from level to level and so merge exactly.
 */
#ifndef METRICS_SKETCH_H
#define METRICS_SKETCH_H

#include "summary/summary.h"

#define MAX_SKETCH_BINS 4096

/* At this level the whole range of scores has fewer bins than that. */
#define MAX_SKETCH_LEVEL 53

typedef struct Sketch Sketch;

/* The bin of a score's key. This formula is part of the stored format. */
extern uint64 sketch_bin(uint64 key, int level);

extern Sketch *sketch_create(MemoryContext context);
extern void sketch_add_row(Sketch *sketch, uint64 key, bool positive, double weight);

/* "origin" is the summary that the cursor reads, or NULL if its runs are single scores. */
extern void sketch_add_runs(Sketch *sketch, RunCursor *cursor, const Summary *origin);

extern void sketch_write(StringInfo buffer, Sketch *sketch);

#endif
