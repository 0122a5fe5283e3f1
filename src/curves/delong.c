/*
 * delong.c
 *	  The variance of an AUC, and of the difference of two, by DeLong's method.
 *
 * A row's placement is the share of the other class that it is ranked correctly against. The AUC is
 * the mean placement in either class, and its variance is the sum of the two means' variances. In
 * sorted rows a placement is a running count, so no pair is ever looked at.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/normal.h"
#include "curves/areas.h"
#include "curves/delong.h"

static double
variance_of_mean(double squared_deviations, double count)
{
	return count > 1 ? squared_deviations / (count - 1) / count : NAN;
}

static void
fold_estimate(RunCursor *cursor, void *result)
{
	double auc = roc_auc(cursor);
	double mean_fp = (1 - auc) * cursor->negatives;
	double mean_tp = auc * cursor->positives;
	double per_negative = 1 / cursor->negatives;
	double per_positive = 1 / cursor->positives;
	Sum positive_squares = {0};
	Sum negative_squares = {0};

	if (!cursor->whole)
	{
		foreach_run(run, cursor)
		{
			check_whole_count(run->positive, "weight");
			check_whole_count(run->negative, "weight");
		}
	}

	/* Deviations are taken in counts, where that of a constant placement is exactly 0. */
	foreach_run(run, cursor)
	{
		double of_positive = (run->fp - run->negative / 2 - mean_fp) * per_negative;
		double of_negative = (run->tp - run->positive / 2 - mean_tp) * per_positive;

		sum_add(&positive_squares, run->positive * of_positive * of_positive);
		sum_add(&negative_squares, run->negative * of_negative * of_negative);
	}
	*(AucEstimate *) result =
		(AucEstimate){auc, variance_of_mean(sum_value(positive_squares), cursor->positives) +
							   variance_of_mean(sum_value(negative_squares), cursor->negatives)};
}

AucEstimate
estimate_auc(RunCursor *cursor)
{
	AucEstimate estimate;

	cursor_fold_once(cursor, fold_estimate, &estimate, sizeof(estimate));
	return estimate;
}

/*
 * Sorts both classes. Then sets each row's entry in "placements" to twice the rows of the other
 * class that come before it, a tie counting half. Gives the AUC.
 */
static double
place_rows(KeyedValue *rows[2], const size_t counts[2], int32 *placements[2])
{
	int64 concordant = 0;

	for (int side = 0; side < 2; side++)
		sort_keyed_values(rows[side], counts[side]);

	for (int side = 0; side < 2; side++)
	{
		const KeyedValue *others = rows[!side];
		size_t before = 0;
		size_t through = 0;

		for (size_t i = 0; i < counts[side]; i++)
		{
			CHECK_FOR_INTERRUPTS();
			while (before < counts[!side] && others[before].key < rows[side][i].key)
				before++;
			through = Max(through, before);
			while (through < counts[!side] && others[through].key == rows[side][i].key)
				through++;
			placements[side][i] = (int32) (before + through);
			concordant += side == 0 ? placements[side][i] : 0;
		}
	}
	return (double) concordant / (2 * (double) counts[0] * (double) counts[1]);
}

/* Every term is a whole number, so the sums are exact and the order of tied rows cannot matter. */
static double
squared_deviations(const KeyedValue *under_a, const int32 *under_b, size_t count)
{
	double total = 0;
	double center;
	Sum squares = {0};

	for (size_t i = 0; i < count; i++)
		total += under_a[i].value - under_b[i];
	center = rint(total / (double) count);
	total -= center * (double) count;

	for (size_t i = 0; i < count; i++)
	{
		double deviation = under_a[i].value - under_b[i] - center;

		CHECK_FOR_INTERRUPTS();
		sum_add(&squares, deviation * deviation);
	}
	return sum_value(squares) - total * total / (double) count;
}

AucComparison
compare_paired(KeyedValue *rows[2], const size_t counts[2])
{
	int32 *placements[2] = {palloc(counts[0] * sizeof(int32)), palloc(counts[1] * sizeof(int32))};
	AucComparison result = {.auc_a = place_rows(rows, counts, placements)};

	/* Each row carries its placement under A through the sort by B. */
	for (int side = 0; side < 2; side++)
	{
		for (size_t i = 0; i < counts[side]; i++)
		{
			CHECK_FOR_INTERRUPTS();
			rows[side][i] = (KeyedValue){score_key(rows[side][i].value), placements[side][i]};
		}
	}
	result.auc_b = place_rows(rows, counts, placements);

	for (int side = 0; side < 2; side++)
	{
		double full_placement = 2 * (double) counts[!side];

		result.variance +=
			variance_of_mean(squared_deviations(rows[side], placements[side], counts[side]),
							 (double) counts[side]) /
			(full_placement * full_placement);
	}
	return result;
}
