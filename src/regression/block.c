/*
 * block.c
 *	  Adding rows to a regression summary, a block at a time.
 *
 * A block needs only plain sums, of two rows at once, and pays for one merge. Its powers are taken
 * about its heaviest row. That row cannot be many standard deviations from the mean, so moving to
 * the mean afterwards costs at most two digits, and a constant term has distances of exactly 0.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "regression/block.h"
#include "regression/pair.h"

/* Within 1 / this and this, values need no scale, and within its square, weights and ratios. */
#define ORDINARY 0x1p100

#define BLOCK_PAIRS (BLOCK_ROWS / 2)

typedef struct Block
{
	int pairs;
	int origin; /* the heaviest row */
	Pair weights[BLOCK_PAIRS];
	Pair terms[TERMS][BLOCK_PAIRS];
} Block;

static void
check_finite(double value, const char *name)
{
	if (isnan(value))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("%s must not be NaN", name),
			errdetail("A data frame writes a missing number as NaN, and only NULL skips a row."),
			errhint("To treat NaN as missing, pass nullif(%s, 'NaN').", name));
	if (isinf(value))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s must be finite, not %s", name, show_number(value)),
				errhint("To skip such rows, add FILTER (WHERE abs(%s) < 'Infinity').", name));
}

void
report_bad_error(double actual, double predicted, const char *name)
{
	check_finite(actual, "actual");
	check_finite(predicted, name);
	ereport(ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			errmsg("difference of %s %s and actual %s is out of range", name,
				   show_number(predicted), show_number(actual)),
			errhint("Divide both by one constant."));
}

/* An odd row is paired with the origin, whose distance of 0 adds nothing to any moment. */
static inline Pair
load_pair(const Block *block, const double *values, int pair, int count)
{
	int first = 2 * pair;

	return (Pair){values[first], values[first + 1 < count ? first + 1 : block->origin]};
}

static inline Pair
origin_of(const Block *block, TermId id)
{
	return both(block->terms[id][block->origin / 2][block->origin % 2]);
}

static bool
is_ordinary(Pair largest)
{
	double value = Max(largest[0], largest[1]);

	return value == 0 || (value >= 1 / ORDINARY && value <= ORDINARY);
}

/* This and the next function tell whether the block is ordinary. */
static bool
load_weights(Block *block, RegressionSummary *summary, const double *weights, int count)
{
	for (int i = 0; i < count; i++)
	{
		if (weights[i] < 1 / (ORDINARY * ORDINARY) || weights[i] > ORDINARY * ORDINARY)
			return false;
		if (weights[i] > weights[block->origin])
			block->origin = i;
		summary->is_fractional = summary->is_fractional || !is_whole(weights[i]);
		sum_add(&summary->weight, weights[i]);
	}
	summary->weight = sum_normalized(summary->weight);
	for (int i = 0; i < block->pairs; i++)
		block->weights[i] = load_pair(block, weights, i, count);
	return true;
}

/* The logarithms wait: for now their term holds 1 + the lower of the two values. */
static bool
load_terms(Block *block, RegressionSummary *summary, const double *actuals,
		   const double *predictions, int count)
{
	Pair largest_error = {0};
	Pair largest_actual = {0};
	PairMask has_zero = {0};
	PairMask has_no_logarithm = {0};
	PairMask has_vast_ratio = {0};

	for (int i = 0; i < block->pairs; i++)
	{
		Pair actual = load_pair(block, actuals, i, count);
		Pair predicted = load_pair(block, predictions, i, count);
		Pair error = predicted - actual;
		Pair miss = pair_abs(error);
		Pair size = pair_abs(actual);
		Pair ratio = miss / size;
		Pair base = 1 + pair_min(actual, predicted);

		block->terms[TERM_ERROR][i] = error;
		block->terms[TERM_ABSOLUTE_ERROR][i] = miss;
		block->terms[TERM_SQUARED_ERROR][i] = error * error;
		block->terms[TERM_ACTUAL][i] = actual;
		block->terms[TERM_ABSOLUTE_ACTUAL][i] = size;
		block->terms[TERM_PERCENTAGE_ERROR][i] = ratio;
		block->terms[TERM_SYMMETRIC_ERROR][i] =
			pair_choose(miss > 0, 2 * miss / (size + pair_abs(predicted)), both(0));
		block->terms[TERM_SQUARED_LOG_ERROR][i] = base;

		largest_error = pair_max(largest_error, miss);
		largest_actual = pair_max(largest_actual, size);
		has_zero |= size == 0;
		has_no_logarithm |= base <= 0;
		has_vast_ratio |= ratio > ORDINARY * ORDINARY;
	}

	summary->max_error = Max(largest_error[0], largest_error[1]);
	summary->terms[TERM_PERCENTAGE_ERROR].is_undefined |= has_zero[0] || has_zero[1];
	summary->terms[TERM_SQUARED_LOG_ERROR].is_undefined |=
		has_no_logarithm[0] || has_no_logarithm[1];
	return is_ordinary(largest_error) && is_ordinary(largest_actual) &&
		   (summary->terms[TERM_PERCENTAGE_ERROR].is_undefined ||
			!(has_vast_ratio[0] || has_vast_ratio[1]));
}

static void
take_logarithms(Block *block)
{
	Pair *terms = block->terms[TERM_SQUARED_LOG_ERROR];

	for (int i = 0; i < block->pairs; i++)
	{
		Pair error = pair_log_growth(terms[i], block->terms[TERM_ABSOLUTE_ERROR][i]);

		terms[i] = error * error;
	}
}

static pg_attribute_always_inline Pair
weighted(const Block *block, bool has_weights, int i, Pair value)
{
	return has_weights ? block->weights[i] * value : value;
}

/* Gives the first moment about the origin. */
static pg_attribute_always_inline double
sum_powers(const Block *block, bool has_weights, RegressionSummary *summary, TermId id)
{
	Term *term = &summary->terms[id];
	Pair origin = origin_of(block, id);
	Pair first = {0};
	Pair second = {0};
	Pair third = {0};

	for (int i = 0; i < block->pairs; i++)
	{
		Pair distance = block->terms[id][i] - origin;
		Pair power = weighted(block, has_weights, i, distance);

		first += power;
		power *= distance;
		second += power;
		third += power * distance;
	}

	term->sum = exact_product(origin[0], summary->weight.high);
	term->sum.low += origin[0] * summary->weight.low;
	sum_add(&term->sum, pair_total(first));
	term->sum = sum_normalized(term->sum);
	term->m2.high = pair_total(second);
	term->m3 = pair_total(third);
	return pair_total(first);
}

static pg_attribute_always_inline void
sum_mixed_powers(const Block *block, bool has_weights, RegressionSummary *summary)
{
	Pair a_origin = origin_of(block, TERM_ABSOLUTE_ERROR);
	Pair b_origin = origin_of(block, TERM_ABSOLUTE_ACTUAL);
	Pair q_origin = origin_of(block, TERM_SQUARED_ERROR);
	Pair y_origin = origin_of(block, TERM_ACTUAL);
	Pair sums[MIXED_MOMENTS] = {0};

	for (int i = 0; i < block->pairs; i++)
	{
		Pair a = block->terms[TERM_ABSOLUTE_ERROR][i] - a_origin;
		Pair b = block->terms[TERM_ABSOLUTE_ACTUAL][i] - b_origin;
		Pair q = block->terms[TERM_SQUARED_ERROR][i] - q_origin;
		Pair y = block->terms[TERM_ACTUAL][i] - y_origin;
		Pair ab = weighted(block, has_weights, i, a) * b;
		Pair qy = weighted(block, has_weights, i, y) * q;

		sums[MIXED_AB] += ab;
		sums[MIXED_AAB] += ab * a;
		sums[MIXED_ABB] += ab * b;
		sums[MIXED_QY] += qy;
		sums[MIXED_QYY] += qy * y;
		sums[MIXED_YYYY] += weighted(block, has_weights, i, y * y) * (y * y);
	}
	for (int i = 0; i < MIXED_MOMENTS; i++)
		summary->mixed[i] = pair_total(sums[i]);
}

static pg_attribute_always_inline void
sum_moments(const Block *block, bool has_weights, RegressionSummary *summary)
{
	double firsts[TERMS];
	double offsets[TERMS];

	for (int id = 0; id < TERMS; id++)
	{
		firsts[id] =
			summary->terms[id].is_undefined ? 0 : sum_powers(block, has_weights, summary, id);
		offsets[id] = -firsts[id] / summary->weight.high;
	}
	sum_mixed_powers(block, has_weights, summary);
	regression_shift(summary, firsts, offsets);
}

/* Adds nothing and returns false if some value or weight needs a scale. */
static bool
add_ordinary_block(RegressionSummary *total, const double *actual, const double *predicted,
				   const double *weights, int count)
{
	RegressionSummary summary = {.rows = count, .weight = {weights == NULL ? count : 0}};
	Block block;

	block.pairs = (count + 1) / 2;
	block.origin = 0;
	for (int id = 0; id < TERMS; id++)
		summary.terms[id].is_undefined = total->terms[id].is_undefined;
	if ((weights != NULL && !load_weights(&block, &summary, weights, count)) ||
		!load_terms(&block, &summary, actual, predicted, count))
		return false;
	if (!summary.terms[TERM_SQUARED_LOG_ERROR].is_undefined)
		take_logarithms(&block);

	/* Each call is compiled into loops of its own. */
	if (weights != NULL)
		sum_moments(&block, true, &summary);
	else
		sum_moments(&block, false, &summary);
	regression_merge(total, &summary);
	return true;
}

void
regression_add_rows(RegressionSummary *summary, const double *actual, const double *predicted,
					const double *weights, int count)
{
	for (int start = 0; start < count; start += BLOCK_ROWS)
	{
		int end = Min(start + BLOCK_ROWS, count);

		if (add_ordinary_block(summary, actual + start, predicted + start,
							   weights == NULL ? NULL : weights + start, end - start))
			continue;
		for (int i = start; i < end; i++)
		{
			RegressionSummary row;

			regression_of_row(&row, actual[i], predicted[i], weights == NULL ? 1 : weights[i]);
			regression_merge(summary, &row);
		}
	}
}
