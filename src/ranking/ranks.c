/*
 * ranks.c
 *	  The aggregates over queries, which take the rank of each one's answer.
 */
#include "postgres.h"

#include "libpq/pqformat.h"

#include "common/sum.h"
#include "ranking/cutoff.h"

/* Above any bigint, and low enough that ranks have a finite sum. */
#define MAX_RANK 1e19

typedef struct Ranks
{
	int64 k;
	int64 queries;
	int64 hits;		 /* queries whose rank is within the cutoff */
	Sum ranks;		 /* of the hits */
	Sum reciprocals; /* of those ranks */
} Ranks;

/* Adds to the state of a transition or combine call. */
static inline Datum
merge_ranks(FunctionCallInfo fcinfo, const Ranks *more)
{
	Ranks *state = STATE_ARGUMENT(Ranks, 0);

	if (more == NULL)
		return state_result(fcinfo, state);
	if (state == NULL)
	{
		state = MemoryContextAlloc(aggregate_context(fcinfo), sizeof(Ranks));
		*state = (Ranks){.k = more->k};
	}

	check_same_cutoff(state->k, more->k);
	state->queries += more->queries;
	state->hits += more->hits;
	sum_merge(&state->ranks, more->ranks);
	sum_merge(&state->reciprocals, more->reciprocals);
	PG_RETURN_POINTER(state);
}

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

/* (state, rank [, k]) */
SQL_FUNCTION(ranks_add)
{
	Ranks query = {.k = cutoff_argument(fcinfo, 2), .queries = 1};

	if (query.k == 0)
		return merge_ranks(fcinfo, NULL);
	if (!PG_ARGISNULL(1))
	{
		double rank = checked_rank(PG_GETARG_FLOAT8(1));

		if (query.k == NO_CUTOFF || rank <= (double) query.k)
		{
			query.hits = 1;
			query.ranks.high = rank;
			query.reciprocals.high = 1 / rank;
		}
	}
	return merge_ranks(fcinfo, &query);
}

SQL_FUNCTION(ranks_combine)
{
	return merge_ranks(fcinfo, STATE_ARGUMENT(Ranks, 1));
}

SQL_FUNCTION(ranks_serialize)
{
	const Ranks *state = (Ranks *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendint64(&buffer, state->k);
	pq_sendint64(&buffer, state->queries);
	pq_sendint64(&buffer, state->hits);
	pq_sendfloat8(&buffer, state->ranks.high);
	pq_sendfloat8(&buffer, state->ranks.low);
	pq_sendfloat8(&buffer, sum_value(state->reciprocals));
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(ranks_deserialize)
{
	bytea *bytes = PG_GETARG_BYTEA_PP(0);
	StringInfoData buffer = {.data = VARDATA_ANY(bytes), .len = (int) VARSIZE_ANY_EXHDR(bytes)};
	Ranks *state = palloc0(sizeof(Ranks));

	state->k = pq_getmsgint64(&buffer);
	state->queries = pq_getmsgint64(&buffer);
	state->hits = pq_getmsgint64(&buffer);
	state->ranks.high = pq_getmsgfloat8(&buffer);
	state->ranks.low = pq_getmsgfloat8(&buffer);
	state->reciprocals.high = pq_getmsgfloat8(&buffer);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(mrr_final)
{
	const Ranks *state = (Ranks *) PG_GETARG_POINTER(0);

	PG_RETURN_FLOAT8(sum_value(state->reciprocals) / (double) state->queries);
}

SQL_FUNCTION(hits_final)
{
	const Ranks *state = (Ranks *) PG_GETARG_POINTER(0);

	PG_RETURN_FLOAT8((double) state->hits / (double) state->queries);
}

SQL_FUNCTION(mean_rank_final)
{
	const Ranks *state = (Ranks *) PG_GETARG_POINTER(0);

	if (state->hits < state->queries)
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(sum_value(state->ranks) / (double) state->queries);
}
