/*
 * stream.h
 *	  Runs of equal scores, read in batches from the highest score down.
 */
#ifndef METRICS_STREAM_H
#define METRICS_STREAM_H

#include "nodes/pg_list.h"

#include "common/key.h"
#include "common/sort.h"

/* A batch of this many runs stays in the first-level cache. */
#define BATCH_RUNS 256

/* All the rows that have one score. At least one of its two weights is above 0. */
typedef struct Run
{
	uint64 key;
	double positive;
	double negative;

	/* The weights of this run and all before it. Only a cursor fills these in. */
	double tp;
	double fp;
} Run;

static inline double
run_score(const Run *run)
{
	return key_score(run->key);
}

/* A source of runs. "read" writes 1 to "capacity" and gives their number, or 0 at the end. */
typedef struct RunStream
{
	int (*read)(struct RunStream *stream, Run *runs, int capacity);
} RunStream;

/* Follows the last item of a sorted array, so that its readers need no other test for the end. */
#define END_KEY PG_UINT64_MAX

/* Rows of weight 1, as sorted keys. Both arrays end with END_KEY. */
extern RunStream *key_stream(const uint64 *positives, const uint64 *negatives);
extern void restart_key_stream(RunStream *stream, const uint64 *positives, const uint64 *negatives);

/* A row's weight and label in one number, without a branch on the label. */
static inline double
signed_weight(bool positive, double weight)
{
	return bits_double(double_bits(weight) | (uint64) !positive << 63);
}

/* Sorted rows whose value is their signed_weight. Ends with END_KEY. */
extern RunStream *weighted_stream(const KeyedValue *rows);

extern RunStream *array_stream(const Run *runs, int count);

/* The runs of a list of streams, with those of equal score added up. */
extern RunStream *merge_streams(const List *streams, int batch_runs);

#endif
