/*
 * cutoffs.c
 *	  The threshold that meets a caller's bound. Each gives NaN if there is none.
 *
 * A bound is tested against the very rate that the curves report, so a value read off a curve
 * selects its own row.
 */
#include "postgres.h"

#include "curves/cutoffs.h"

double
threshold_at_recall(RunCursor *cursor, double min_recall)
{
	foreach_run(run, cursor)
	{
		if (run->tp / cursor->positives >= min_recall)
			return run_score(run);
	}
	return NAN;
}

/* Of the thresholds that meet both bounds, the highest that has the most recall. */
static double
most_recall(RunCursor *cursor, double min_precision, double max_fpr)
{
	double threshold = NAN;
	bool more_recall = true;

	if (cursor->positives == 0)
		return NAN;

	foreach_run(run, cursor)
	{
		if (run->fp / cursor->negatives > max_fpr)
			break;
		more_recall |= run->positive > 0;
		if (more_recall && run->tp / (run->tp + run->fp) >= min_precision)
		{
			threshold = run_score(run);
			more_recall = false;
		}
	}
	return threshold;
}

double
threshold_at_precision(RunCursor *cursor, double min_precision)
{
	return most_recall(cursor, min_precision, 1);
}

double
threshold_at_fpr(RunCursor *cursor, double max_fpr)
{
	return cursor->negatives > 0 ? most_recall(cursor, 0, max_fpr) : NAN;
}

static double
lowest_flagging_at_most(RunCursor *cursor, double limit, double unit)
{
	double threshold = NAN;

	foreach_run(run, cursor)
	{
		if ((run->tp + run->fp) / unit > limit)
			break;
		threshold = run_score(run);
	}
	return threshold;
}

double
threshold_at_top(RunCursor *cursor, double max_rows)
{
	return lowest_flagging_at_most(cursor, max_rows, 1);
}

double
threshold_at_rate(RunCursor *cursor, double max_share)
{
	return lowest_flagging_at_most(cursor, max_share, cursor->positives + cursor->negatives);
}
