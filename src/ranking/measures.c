/*
 * measures.c
 *	  The measures of one query's ranking.
 *
 * Each is the expected value over all orders of the tied candidates, in the closed forms of
 * McSherry and Najork (2008). A ranking without a cutoff has an endless k, so one formula serves
 * both a measure and its _at_k twin.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/function.h"
#include "common/key.h"
#include "ranking/measures.h"

/* A position in a sorted ranking. Start from {ranking}. */
typedef struct TieCursor
{
	const Ranking *ranking;
	Tie tie;
	int above;	/* the candidates that outscore the tie */
	int places; /* the ranks that it takes up within the cutoff */
} TieCursor;

/* Moves to the next tie that starts within the cutoff and has a relevant candidate. */
static bool
next_relevant_tie(TieCursor *cursor)
{
	const Shortlist *top = &cursor->ranking->top;
	int end = cursor->above + cursor->places;

	while (end < top->count)
	{
		uint64 key = top->items[end].key;

		cursor->above = end;
		cursor->tie = key == top->worst ? cursor->ranking->overflow : (Tie){0};
		for (; end < top->count && top->items[end].key == key; end++)
		{
			CHECK_FOR_INTERRUPTS();
			tie_add(&cursor->tie, top->items[end].value);
		}
		cursor->places = end - cursor->above;
		if (cursor->tie.relevant > 0)
			return true;
	}
	return false;
}

/* The share of a tie that is relevant, which is the chance of a hit at each of its places. */
static double
hit_chance(const Tie *tie)
{
	return (double) tie->relevant / (double) tie->size;
}

static double
first_relevant_rank(const Ranking *ranking)
{
	TieCursor cursor = {ranking};

	if (!next_relevant_tie(&cursor))
		return NAN;
	return cursor.above + (double) (cursor.tie.size + 1) / (double) (cursor.tie.relevant + 1);
}

/* The expected worth of the first relevant candidate: 1 / rank if discounted, and otherwise 1. */
static double
first_hit(const Ranking *ranking, bool discounted)
{
	TieCursor cursor = {ranking};
	Sum worth = {0};
	Sum no_hit_yet = {1};

	if (!next_relevant_tie(&cursor))
		return 0;
	if (!discounted && cursor.places > cursor.tie.size - cursor.tie.relevant)
		return 1;

	for (int i = 0; i < cursor.places && i <= cursor.tie.size - cursor.tie.relevant; i++)
	{
		double first_here =
			sum_value(no_hit_yet) * (double) cursor.tie.relevant / (double) (cursor.tie.size - i);

		CHECK_FOR_INTERRUPTS();
		sum_add(&worth, discounted ? first_here / (cursor.above + i + 1) : first_here);
		sum_add(&no_hit_yet, -first_here);
	}
	return fmin(sum_value(worth), 1);
}

double
ranked_reciprocal_rank(const Ranking *ranking)
{
	return first_hit(ranking, true);
}

double
ranked_success(const Ranking *ranking)
{
	return first_hit(ranking, false);
}

static double
expected_hits(const Ranking *ranking)
{
	TieCursor cursor = {ranking};
	double hits = 0;

	/* Multiplying first keeps every term whole but that of a tie across the cutoff. */
	while (next_relevant_tie(&cursor))
		hits += (double) cursor.places * (double) cursor.tie.relevant / (double) cursor.tie.size;
	return hits;
}

double
ranked_precision(const Ranking *ranking)
{
	return expected_hits(ranking) / (double) ranking->k;
}

double
ranked_recall(const Ranking *ranking)
{
	return expected_hits(ranking) / (double) ranking->relevant;
}

double
ranked_average_precision(const Ranking *ranking)
{
	TieCursor cursor = {ranking};
	Sum precisions = {0};
	double hits_above = 0;

	while (next_relevant_tie(&cursor))
	{
		/* Given a hit at one place of the tie, the chance of a hit at another. */
		double another = (double) (cursor.tie.relevant - 1) / (double) Max(cursor.tie.size - 1, 1);

		for (int i = 0; i < cursor.places; i++)
		{
			double precision = (hits_above + i * another + 1) / (cursor.above + i + 1);

			CHECK_FOR_INTERRUPTS();
			sum_add(&precisions, hit_chance(&cursor.tie) * precision);
		}
		hits_above += (double) cursor.tie.relevant;
	}
	return sum_value(precisions) / (double) ranking->relevant;
}

static void
add_discounted(Sum *sum, double gain, int rank)
{
	CHECK_FOR_INTERRUPTS();
	sum_add(sum, gain / log2(rank + 1));
}

double
ranked_ndcg(const Ranking *ranking)
{
	const Shortlist *ideal = &ranking->ideal;
	TieCursor cursor = {ranking};
	Sum dcg = {0};
	Sum ideal_dcg = {0};
	double scale;

	if (ideal->count == 0)
		return NAN;

	/* Tiny gains would lose their digits in the divisions. */
	scale = unit_scale(key_score(ideal->items[0].key));

	for (int i = 0; i < ideal->count; i++)
		add_discounted(&ideal_dcg, scale * key_score(ideal->items[i].key), i + 1);
	while (next_relevant_tie(&cursor))
	{
		double mean_gain = scale * sum_value(cursor.tie.gain) / (double) cursor.tie.size;

		for (int i = 0; i < cursor.places; i++)
			add_discounted(&dcg, mean_gain, cursor.above + i + 1);
	}
	return fmin(sum_value(dcg) / sum_value(ideal_dcg), 1);
}

#define RANKING_FINAL(measure, final)                                                              \
	SQL_FUNCTION(final)                                                                            \
	{                                                                                              \
		return metric_result(fcinfo, measure(ranking_sort((Ranking *) PG_GETARG_POINTER(0))));     \
	}

RANKING_FINAL(first_relevant_rank, metrics_first_relevant_rank_final)
RANKING_FINAL(ranked_reciprocal_rank, metrics_reciprocal_rank_final)
RANKING_FINAL(ranked_success, metrics_success_final)
RANKING_FINAL(ranked_precision, metrics_ranked_precision_final)
RANKING_FINAL(ranked_recall, metrics_ranked_recall_final)
RANKING_FINAL(ranked_average_precision, metrics_ranked_average_precision_final)
RANKING_FINAL(ranked_ndcg, metrics_ndcg_final)
