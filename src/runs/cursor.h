/*
 * cursor.h
 *	  The one way in which formulas read scores: runs from the highest down, with running totals.
 */
#ifndef METRICS_CURSOR_H
#define METRICS_CURSOR_H

#include "common/sum.h"
#include "runs/stream.h"

typedef struct RunCursor RunCursor;

/* A pass over the runs that fills in a struct of at most MAX_FOLD_BYTES. */
typedef void (*Fold)(RunCursor *cursor, void *result);

#define MAX_FOLD_BYTES 64
#define REMEMBERED_FOLDS 8

/* What folds have found in one unchanged set of runs. */
typedef struct FoldMemo
{
	int count;
	Fold folds[REMEMBERED_FOLDS];
	char results[REMEMBERED_FOLDS][MAX_FOLD_BYTES];
} FoldMemo;

struct RunCursor
{
	/*
	 * The total weights. Those of a summary are exactly its last run's tp and fp. Those of an
	 * aggregate's state may be off by rounding until the end of the first pass.
	 */
	double positives;
	double negatives;

	/* Set by the source of the runs. */
	bool whole; /* every weight is a count, and so is every sum of them */
	int batch_runs;
	RunStream *(*open)(void *source);
	bool (*count_half_pairs)(void *source, uint64 *half_pairs); /* may be NULL, or decline */
	void *source;
	FoldMemo *memo; /* may be NULL */

	RunStream *stream;
	Run *batch;
	Sum tp;
	Sum fp;
};

extern RunCursor *cursor_create(RunStream *(*open)(void *source), void *source, int64 max_runs);

extern void cursor_rewind(RunCursor *cursor);

/* Reads the next runs into cursor->batch, and gives their number, which is 0 at the end. */
extern int cursor_read(RunCursor *cursor);

/* The score of the first run, or NaN if there is none. This ends a loop over the cursor. */
extern double top_score(RunCursor *cursor);

/*
 * The pairs that a positive row wins and loses, a tie counting half for each, if the source has a
 * quicker way to them than a fold. Not to be called within a loop over the cursor.
 */
extern bool cursor_count_pairs(RunCursor *cursor, double *concordant, double *discordant);

/* Runs a fold, unless another metric of the same state has just done so. */
extern void cursor_fold_once(RunCursor *cursor, Fold fold, void *result, size_t size);

static inline bool
cursor_next_batch(RunCursor *cursor, const Run **first, const Run **end)
{
	int count = cursor_read(cursor);

	*first = cursor->batch;
	*end = cursor->batch + count;
	return count > 0;
}

/* Loops over all the runs, from the start. The loop may be left early. */
/* NOLINTBEGIN(bugprone-macro-parentheses): "run" is a name to declare. */
#define foreach_run(run, cursor)                                                                   \
	for (const Run *run = (cursor_rewind(cursor), NULL), *run##_end = NULL;                        \
		 likely(run != run##_end) || cursor_next_batch(cursor, &run, &run##_end); run++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
