/*
 * areas.c
 *	  Areas under the ROC and precision-recall curves. Each gives NaN where it is undefined.
 */
#include "postgres.h"

#include "curves/areas.h"

/* The pairs of a positive and a negative row, on an arbitrary scale. A tie counts half for each. */
typedef struct Pairs
{
	double concordant;
	double discordant;
} Pairs;

static void
count_pairs(RunCursor *cursor, void *result)
{
	double positive_scale = unit_scale(cursor->positives);
	double negative_scale = unit_scale(cursor->negatives);
	Sum concordant = {0};
	Sum discordant = {0};
	Pairs counted = {0};

	/* Not into the sums, which stay in registers only while nothing points at them. */
	if (cursor_count_pairs(cursor, &counted.concordant, &counted.discordant))
	{
		double scale = positive_scale * negative_scale;

		*(Pairs *) result = (Pairs){counted.concordant * scale, counted.discordant * scale};
		return;
	}

	foreach_run(run, cursor)
	{
		double positive = run->positive * positive_scale;
		double negative = run->negative * negative_scale;

		sum_add(&concordant, negative * (run->tp * positive_scale - positive / 2));
		sum_add(&discordant, positive * (run->fp * negative_scale - negative / 2));
	}
	*(Pairs *) result = (Pairs){sum_value(concordant), sum_value(discordant)};
}

static Pairs
pairs_of(RunCursor *cursor)
{
	Pairs pairs;

	cursor_fold_once(cursor, count_pairs, &pairs, sizeof(pairs));
	return pairs;
}

double
roc_auc(RunCursor *cursor)
{
	Pairs pairs = pairs_of(cursor);

	return pairs.concordant / (pairs.concordant + pairs.discordant);
}

double
gini(RunCursor *cursor)
{
	Pairs pairs = pairs_of(cursor);

	return (pairs.concordant - pairs.discordant) / (pairs.concordant + pairs.discordant);
}

double
partial_roc_auc(RunCursor *cursor, double max_fpr, bool standardized)
{
	Sum mean_tpr = {0};
	double last_fpr = 0;
	double last_tpr = 0;

	if (cursor->positives == 0 || cursor->negatives == 0)
		return NAN;

	foreach_run(run, cursor)
	{
		double fpr = run->fp / cursor->negatives;
		double tpr = run->tp / cursor->positives;

		if (fpr > max_fpr)
		{
			tpr = last_tpr + (tpr - last_tpr) * ((max_fpr - last_fpr) / (fpr - last_fpr));
			fpr = max_fpr;
		}
		sum_add(&mean_tpr, (fpr - last_fpr) / max_fpr * (last_tpr + tpr) / 2);
		if (fpr == max_fpr)
			break;
		last_fpr = fpr;
		last_tpr = tpr;
	}

	/* McClish's scale puts the chance line, whose mean is max_fpr / 2, at 0.5. */
	if (standardized)
		return (1 + (fmin(sum_value(mean_tpr), 1) - max_fpr / 2) / (1 - max_fpr / 2)) / 2;
	return fmin(sum_value(mean_tpr), 1) * max_fpr;
}

/* The pairs within a bin of several scores count half in the AUC, and could lie either way. */
AucBounds
roc_auc_bounds(const Summary *summary)
{
	RunCursor *cursor = summary_cursor(summary);
	Pairs pairs = pairs_of(cursor);
	double all = pairs.concordant + pairs.discordant;
	double positive_scale = unit_scale(cursor->positives);
	double negative_scale = unit_scale(cursor->negatives);
	double allowance = 0;
	Sum uncertain = {0};
	int64 bin = 0;

	if (all == 0)
		return (AucBounds){NAN, NAN};

	if (summary->level > 0)
	{
		foreach_run(run, cursor)
		{
			if (bin_is_mixed(summary, bin++))
				sum_add(&uncertain,
						(run->positive * positive_scale) * (run->negative * negative_scale) / 2);
		}
		if (!cursor->whole || cursor->positives * cursor->negatives >= MAX_EXACT_COUNT / 2)
			allowance = SUM_TOLERANCE;
	}
	return (AucBounds){fmax((pairs.concordant - sum_value(uncertain)) / all - allowance, 0),
					   fmin((pairs.concordant + sum_value(uncertain)) / all + allowance, 1)};
}

static inline double
precision_at(const Run *run)
{
	return run->tp / (run->tp + run->fp);
}

static void
average_the_precisions(RunCursor *cursor, void *result)
{
	double scale = unit_scale(cursor->positives);
	Sum area = {0};

	foreach_run(run, cursor)
		sum_add(&area, run->positive * scale * precision_at(run));
	*(double *) result = sum_value(area) / (cursor->positives * scale);
}

double
average_precision(RunCursor *cursor)
{
	double value;

	cursor_fold_once(cursor, average_the_precisions, &value, sizeof(value));
	return value;
}

/* A point that no later one matches in precision. */
typedef struct Peak
{
	double tp;
	double precision;
} Peak;

/* The interpolated curve as a staircase: the peaks, by rising recall and falling precision. */
static Peak *
precision_peaks(RunCursor *cursor, size_t *count)
{
	size_t capacity = cursor->batch_runs;
	Peak *peaks = palloc(capacity * sizeof(Peak));

	*count = 0;
	foreach_run(run, cursor)
	{
		if (run->positive == 0)
			continue;
		while (*count > 0 && peaks[*count - 1].precision <= precision_at(run))
			(*count)--;
		if (*count == capacity)
			peaks = repalloc_huge(peaks, (capacity *= 2) * sizeof(Peak));
		peaks[(*count)++] = (Peak){run->tp, precision_at(run)};
	}
	return peaks;
}

double
interpolated_average_precision(RunCursor *cursor, int levels, double total_positives)
{
	size_t count;
	const Peak *peaks = precision_peaks(cursor, &count);
	double scale = unit_scale(total_positives);
	Sum area = {0};

	if (total_positives == 0)
		return NAN;

	if (levels == 0)
	{
		for (size_t i = 0; i < count; i++)
			sum_add(&area,
					(peaks[i].tp - (i > 0 ? peaks[i - 1].tp : 0)) * scale * peaks[i].precision);
		return sum_value(area) / (total_positives * scale);
	}

	/* The tools multiply by the step, which puts some levels, such as 3 * 0.1, a little high. */
	for (size_t level = 0, i = 0; level < (size_t) levels; level++)
	{
		while (i < count && peaks[i].tp / total_positives < (double) level * (1.0 / (levels - 1)))
			i++;
		if (i < count)
			sum_add(&area, peaks[i].precision);
	}
	return sum_value(area) / levels;
}
