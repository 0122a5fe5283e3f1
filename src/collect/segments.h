/*
 * segments.h
 *	  The sorted and packed part of a score state that is still in memory.
 */
#ifndef METRICS_SEGMENTS_H
#define METRICS_SEGMENTS_H

#include "collect/state.h"

/* Runs are packed in memory only up to this size, since for a moment they are there twice. */
#define MAX_PACKED_BYTES (64 << 20)

extern StringInfoData pack_streams(const List *streams);

/* Copies packed runs into the state. This may spill the node. */
extern void add_segment(ScoreState *state, const char *bytes, size_t length);

/* Both take the segments from position "first" on. */
extern List *append_segment_streams(List *streams, const ScoreState *state, int first);
extern void drop_segments(ScoreState *state, int first);

#endif
