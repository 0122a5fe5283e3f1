/*
 * cursor.c
 *	  The one way in which formulas read scores: runs from the highest down, with running totals.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "runs/cursor.h"
#include "runs/pairs.h"

RunCursor *
cursor_create(RunStream *(*open)(void *source), void *source, int64 max_runs)
{
	int batch_runs = (int) Min(Max(max_runs, 1), BATCH_RUNS);
	RunCursor *cursor = palloc(sizeof(RunCursor) + batch_runs * sizeof(Run));

	*cursor = (RunCursor){
		.batch_runs = batch_runs, .open = open, .source = source, .batch = (Run *) (cursor + 1)};
	return cursor;
}

void
cursor_rewind(RunCursor *cursor)
{
	cursor->stream = cursor->open(cursor->source);
	cursor->tp = cursor->fp = (Sum){0};
}

int
cursor_read(RunCursor *cursor)
{
	int count = cursor->stream->read(cursor->stream, cursor->batch, cursor->batch_runs);
	Run *end = cursor->batch + count;
	Sum tp = cursor->tp;
	Sum fp = cursor->fp;

	CHECK_FOR_INTERRUPTS();
	if (cursor->whole)
	{
		for (Run *run = cursor->batch; run < end; run++)
		{
			run->tp = tp.high += run->positive;
			run->fp = fp.high += run->negative;
		}
	}
	else
	{
		for (Run *run = cursor->batch; run < end; run++)
		{
			sum_add(&tp, run->positive);
			sum_add(&fp, run->negative);
			run->tp = sum_value(tp);
			run->fp = sum_value(fp);
		}
	}
	cursor->tp = tp;
	cursor->fp = fp;

	if (count == 0)
	{
		cursor->positives = sum_value(tp);
		cursor->negatives = sum_value(fp);
	}
	return count;
}

double
top_score(RunCursor *cursor)
{
	cursor_rewind(cursor);
	return cursor_read(cursor) > 0 ? run_score(cursor->batch) : NAN;
}

bool
cursor_count_pairs(RunCursor *cursor, double *concordant, double *discordant)
{
	uint64 won;

	if (cursor->count_half_pairs == NULL ||
		cursor->positives * cursor->negatives > MAX_COUNTED_PAIRS ||
		!cursor->count_half_pairs(cursor->source, &won))
		return false;

	*concordant = (double) won / 2;
	*discordant = (double) (2 * (uint64) cursor->positives * (uint64) cursor->negatives - won) / 2;
	return true;
}

void
cursor_fold_once(RunCursor *cursor, Fold fold, void *result, size_t size)
{
	FoldMemo *memo = cursor->memo;

	for (int i = 0; memo != NULL && i < memo->count; i++)
	{
		if (memo->folds[i] == fold)
		{
			memcpy(result, memo->results[i], size);
			return;
		}
	}

	fold(cursor, result);
	if (memo != NULL && memo->count < REMEMBERED_FOLDS && size <= MAX_FOLD_BYTES)
	{
		memo->folds[memo->count] = fold;
		memcpy(memo->results[memo->count++], result, size);
	}
}
