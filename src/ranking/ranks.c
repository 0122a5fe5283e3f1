/*
 * ranks.c
 *	  The aggregates over queries, which take the rank of each one's answer.
 */
#include "postgres.h"

#include "common/sums.h"
#include "ranking/cutoff.h"

/* Above any bigint, and low enough that ranks have a finite sum. */
#define MAX_RANK 1e19

enum
{
	QUERIES = TOTAL_WEIGHT,
	HITS,		 /* queries whose rank is within the cutoff */
	RANKS,		 /* of the hits */
	RECIPROCALS, /* of those ranks */
	RANK_SUMS
};

static double
checked_rank(double rank)
{
	if (unlikely(!(rank >= 1 && rank <= MAX_RANK)))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("rank must be between 1 and %g, not %s", MAX_RANK, show_number(rank)),
				errhint("If ranks count from 0, pass rank + 1. If this value marks a miss, pass "
						"nullif(rank, '%s').",
						show_number(rank)));
	return rank;
}

static inline Datum
add_query(FunctionCallInfo fcinfo, int64 k)
{
	Sums *sums = sums_with_option(fcinfo, RANK_SUMS, OPTION_K, k);

	sums_count(sums, QUERIES, 1);
	if (!PG_ARGISNULL(1))
	{
		double rank = checked_rank(PG_GETARG_FLOAT8(1));

		if (k == NO_CUTOFF || rank <= (double) k)
		{
			sums_count(sums, HITS, 1);
			sum_add(&sums->of[RANKS], rank);
			sum_add(&sums->of[RECIPROCALS], 1 / rank);
		}
	}
	PG_RETURN_POINTER(sums);
}

SQL_FUNCTION(metrics_all_ranks_step)
{
	return add_query(fcinfo, NO_CUTOFF);
}

SQL_FUNCTION(metrics_top_ranks_step)
{
	return PG_ARGISNULL(2) ? skip_row(fcinfo) : add_query(fcinfo, cutoff_argument(fcinfo, 2));
}

SQL_FUNCTION(metrics_mrr_final)
{
	PG_RETURN_FLOAT8(final_sum(fcinfo, RECIPROCALS) / final_sum(fcinfo, QUERIES));
}

SQL_FUNCTION(metrics_hits_final)
{
	PG_RETURN_FLOAT8(final_sum(fcinfo, HITS) / final_sum(fcinfo, QUERIES));
}

SQL_FUNCTION(metrics_mean_rank_final)
{
	if (final_sum(fcinfo, HITS) < final_sum(fcinfo, QUERIES))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(final_sum(fcinfo, RANKS) / final_sum(fcinfo, QUERIES));
}
