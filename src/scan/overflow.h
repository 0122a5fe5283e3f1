/*
 * overflow.h
 *	  The rows of groups that found no room in memory, kept in temporary files for later passes.
 */
#ifndef METRICS_OVERFLOW_H
#define METRICS_OVERFLOW_H

#include "scan/batch.h"

typedef struct Overflow Overflow;

extern Overflow *overflow_create(void);

/* Keeps the inputs of a row, which must all have been evaluated. "hash" is that of its keys. */
extern void overflow_write(Overflow *overflow, const Batch *batch, int row, uint64 hash);

/* Turns to a part that has all the rows of its groups, in their order. False if none is left. */
extern bool overflow_next_part(Overflow *overflow);

/* Fills the batch from that part, or returns false at its end. */
extern bool overflow_read(Overflow *overflow, Batch *batch);

/* Closes all files. The overflow may be used again. */
extern void overflow_clear(Overflow *overflow);

#endif
