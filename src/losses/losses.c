/*
 * losses.c
 *	  Losses of a score that is a probability.
 */
#include "postgres.h"

#include "losses/losses.h"

static inline double
mean_loss(RunCursor *cursor, Loss loss)
{
	double scale = unit_scale(cursor->positives + cursor->negatives);
	Sum total = {0};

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
