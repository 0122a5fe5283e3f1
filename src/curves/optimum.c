/*
 * optimum.c
 *	  The threshold that is best by some measure, and that measure. Each gives NaN where undefined.
 *
 * For each of these measures, the points (fp, tp) that are as good as a given one lie on a straight
 * line. Which side of it another point is on can be told exactly, so rounding never hides a tie.
 */
#include "postgres.h"

#include "confusion/formulas.h"
#include "curves/optimum.h"
#include "curves/points.h"

/* Along the line, one more true positive makes up for tp_gain / fp_cost false ones. */
typedef struct Slope
{
	double tp_gain;
	double fp_cost;
} Slope;

typedef struct Search
{
	Slope slope; /* if it is the same everywhere */
	bool for_f1; /* instead, the lines fan out from the point (-positives, 0) */
	double positives;
	bool has_best;
	Run best;
} Search;

/* For products that round alike. Their mantissas can neither overflow nor vanish. */
static pg_noinline int
compare_close_products(double a, double b, double c, double d)
{
	int exponents[4];
	double difference;

	a = frexp(a, &exponents[0]);
	b = frexp(b, &exponents[1]);
	c = frexp(c, &exponents[2]);
	d = frexp(d, &exponents[3]);
	a = ldexp(a, Min(Max(exponents[0] + exponents[1] - exponents[2] - exponents[3], -4), 4));
	difference = difference_of_products(a, b, c, d);
	return (difference > 0) - (difference < 0);
}

/* The sign of a * b - c * d, exactly, for any finite factors. */
static inline int
compare_products(double a, double b, double c, double d)
{
	if (unlikely(a * b == c * d))
		return compare_close_products(a, b, c, d);
	return a * b > c * d ? 1 : -1;
}

/* Positive if the point (fp, tp) is better than "other", and 0 if it is as good. */
static inline int
compare_to(const Search *search, double tp, double fp, const Run *other)
{
	Slope slope = search->slope;

	if (search->for_f1)
		slope = (Slope){other->fp + search->positives, other->tp};
	return compare_products(tp - other->tp, slope.tp_gain, fp - other->fp, slope.fp_cost);
}

static void
search_batch(Search *search, const Run *first, int count)
{
	const Run *last = first + count - 1;
	const Run *best = last;
	bool wants_tp = search->slope.tp_gain >= 0;

	/* No run of the batch is better than the corner of the box that holds them all. */
	if (search->has_best && compare_to(search, (wants_tp ? last : first)->tp,
									   (wants_tp ? first : last)->fp, &search->best) <= 0)
		return;

	/* Such a batch mostly improves as it goes, so backwards the best seldom changes. */
	for (int i = count - 2; i >= 0; i--)
	{
		if (unlikely(compare_to(search, first[i].tp, first[i].fp, best) >= 0))
			best = &first[i];
	}
	if (!search->has_best || compare_to(search, best->tp, best->fp, &search->best) > 0)
		search->best = *best;
	search->has_best = true;
}

static void
run_searches(RunCursor *cursor, Search *searches, int search_count)
{
	int count;

	for (cursor_rewind(cursor); (count = cursor_read(cursor)) > 0;)
	{
		for (int i = 0; i < search_count; i++)
			search_batch(&searches[i], cursor->batch, count);
	}
}

static Counts
best_counts(const Search *search, const RunCursor *cursor)
{
	const Run *best = &search->best;

	return (Counts){best->tp, best->fp, cursor->positives - best->tp, cursor->negatives - best->fp};
}

typedef struct Optima
{
	double youden_threshold;
	double youden_index;
	double ks_statistic;
	double f1_threshold;
	double f1;
} Optima;

/* A search skips most batches, so one pass for all three costs little more than a pass for one. */
static void
find_optima(RunCursor *cursor, void *result)
{
	Search searches[] = {
		{.slope = {cursor->negatives, cursor->positives}},
		{.slope = {-cursor->negatives, -cursor->positives}},
		{.for_f1 = true, .positives = cursor->positives},
	};
	double highest;
	double lowest;

	run_searches(cursor, searches, lengthof(searches));
	highest = youden_index(best_counts(&searches[0], cursor));
	lowest = youden_index(best_counts(&searches[1], cursor));

	*(Optima *) result = (Optima){
		.youden_threshold = isnan(highest) ? NAN : run_score(&searches[0].best),
		.youden_index = highest,
		.ks_statistic = fmax(highest, fabs(lowest)),
		.f1_threshold = run_score(&searches[2].best),
		.f1 = f1(best_counts(&searches[2], cursor)),
	};
}

static Optima
optima_of(RunCursor *cursor)
{
	Optima optima;

	cursor_fold_once(cursor, find_optima, &optima, sizeof(optima));
	return optima;
}

double
youden_threshold(RunCursor *cursor)
{
	return optima_of(cursor).youden_threshold;
}

double
best_youden_index(RunCursor *cursor)
{
	return optima_of(cursor).youden_index;
}

double
ks_statistic(RunCursor *cursor)
{
	return optima_of(cursor).ks_statistic;
}

double
best_f1_threshold(RunCursor *cursor)
{
	return optima_of(cursor).f1_threshold;
}

double
best_f1(RunCursor *cursor)
{
	return optima_of(cursor).f1;
}

double
min_cost_threshold(RunCursor *cursor, double fp_cost, double fn_cost)
{
	/* The search starts from flagging nothing, which thus wins a tie. No score has its key. */
	Search search = {.slope = {fn_cost, fp_cost}, .has_best = true};

	run_searches(cursor, &search, 1);
	return search.best.key != 0 ? run_score(&search.best) : threshold_above_all(cursor);
}
