/*
 * losses.c
 *	  Losses of a score that is a probability.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "losses/losses.h"

void
report_improbable_score(double score)
{
	if (isnan(score))
		report_nan_score("score");
	ereport(
		ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
		errmsg("score must be a probability between 0 and 1, not %s", show_number(score)),
		errhint("For a logit pass (1 + tanh(score / 2)) / 2, and for a percentage score / 100.0."));
}

void
check_top_bin(RunCursor *cursor)
{
	if (cursor->top_is_mixed && top_score(cursor) == 1)
		ereport(
			ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			errmsg(
				"score must be a probability between 0 and 1, but the sketch holds some above 1"),
			errhint("Sketch least(score, 1) instead."));
}

static inline double
mean_loss(RunCursor *cursor, Loss loss)
{
	double scale = unit_scale(cursor->positives + cursor->negatives);
	Sum total = {0};

	check_top_bin(cursor);
	foreach_run(run, cursor)
	{
		sum_add(&total, run->positive * scale * loss_of_row(loss, true, run_score(run)));
		sum_add(&total, run->negative * scale * loss_of_row(loss, false, run_score(run)));
	}
	return sum_value(total) / ((cursor->positives + cursor->negatives) * scale);
}

double
log_loss(RunCursor *cursor)
{
	return mean_loss(cursor, logarithmic_loss);
}

double
brier_score(RunCursor *cursor)
{
	return mean_loss(cursor, squared_loss);
}
