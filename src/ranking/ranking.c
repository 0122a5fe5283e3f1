/*
 * ranking.c
 *	  Collecting the candidates of one query: transition, combine and serialization.
 *
 * Nothing below rank k matters but its gain, so a state holds at most k candidates and k gains. A
 * tie that straddles the cutoff counts whole, and the part of it that does not fit is summed up.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/bytes.h"
#include "common/key.h"
#include "ranking/cutoff.h"
#include "ranking/ranking.h"
#include "ranking/relevance.h"

Ranking *
ranking_create(MemoryContext context, int64 k)
{
	Ranking *ranking = MemoryContextAlloc(context, sizeof(Ranking));

	*ranking = (Ranking){.k = k, .top = EMPTY_SHORTLIST, .ideal = EMPTY_SHORTLIST};
	return ranking;
}

/* The state of a transition or combine call, which is created if need be. */
static inline Ranking *
ranking_state(FunctionCallInfo fcinfo, int64 k)
{
	Ranking *ranking = STATE_ARGUMENT(Ranking, 0);

	if (ranking == NULL)
		return ranking_create(aggregate_context(fcinfo), k);
	check_same_cutoff(ranking->k, k);
	ranking->sorted = false;
	return ranking;
}

static inline void
add_candidate(Ranking *ranking, KeyedValue candidate)
{
	uint64 worst = ranking->top.worst;

	if (candidate.key > worst)
		return;
	if (candidate.key < worst)
		candidate = shortlist_add(&ranking->top, ranking->k, candidate, ranking);

	/* What is left over is in the overflow only if it still ties with rank k. */
	if (ranking->top.worst != worst)
		ranking->overflow = (Tie){0};
	else if (ranking->top.count == ranking->k)
		tie_add(&ranking->overflow, candidate.value);
}

static inline void
add_ideal_gain(Ranking *ranking, uint64 key)
{
	if (key < ranking->ideal.worst)
		shortlist_add(&ranking->ideal, ranking->k, (KeyedValue){.key = key}, ranking);
}

void
ranking_add_relevant(Ranking *ranking, double gain)
{
	ranking->relevant++;
	add_ideal_gain(ranking, score_key(gain));
}

void
ranking_add_retrieved(Ranking *ranking, double gain, double score)
{
	add_candidate(ranking, (KeyedValue){score_key(score), gain});
}

/* (state, relevance, score) */
static pg_attribute_always_inline Datum
add_row(FunctionCallInfo fcinfo, GainReader read_gain, int64 k)
{
	Ranking *ranking = ranking_state(fcinfo, k);
	double gain = PG_ARGISNULL(1) ? 0 : read_gain(fcinfo, 1);

	if (gain > 0)
		ranking_add_relevant(ranking, gain);
	if (!PG_ARGISNULL(2))
		ranking_add_retrieved(ranking, gain, checked_score(PG_GETARG_FLOAT8(2), "score"));
	PG_RETURN_POINTER(ranking);
}

/* The transition functions without and with a k, for one type of relevance. */
#define RANKING_STEPS(read_gain, step, top_step)                                                   \
	SQL_FUNCTION(step)                                                                             \
	{                                                                                              \
		return add_row(fcinfo, read_gain, NO_CUTOFF);                                              \
	}                                                                                              \
	SQL_FUNCTION(top_step)                                                                         \
	{                                                                                              \
		if (PG_ARGISNULL(3))                                                                       \
			return skip_row(fcinfo);                                                               \
		return add_row(fcinfo, read_gain, cutoff_argument(fcinfo, 3));                             \
	}

RANKING_STEPS(any_gain, metrics_ranking_any_step, metrics_top_ranking_any_step)
RANKING_STEPS(boolean_gain, metrics_ranking_boolean_step, metrics_top_ranking_boolean_step)
RANKING_STEPS(float8_gain, metrics_ranking_float8_step, metrics_top_ranking_float8_step)
RANKING_STEPS(text_gain, metrics_ranking_text_step, metrics_top_ranking_text_step)

SQL_FUNCTION(metrics_ranking_combine)
{
	const Ranking *other = STATE_ARGUMENT(Ranking, 1);
	Ranking *ranking;

	if (other == NULL)
		return skip_row(fcinfo);

	ranking = ranking_state(fcinfo, other->k);
	ranking->relevant += other->relevant;
	for (int i = 0; i < other->top.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		add_candidate(ranking, other->top.items[i]);
	}
	if (other->top.worst == ranking->top.worst)
		tie_merge(&ranking->overflow, &other->overflow);
	for (int i = 0; i < other->ideal.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		add_ideal_gain(ranking, other->ideal.items[i].key);
	}
	PG_RETURN_POINTER(ranking);
}

SQL_FUNCTION(metrics_ranking_serialize)
{
	const Ranking *ranking = (Ranking *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendint64(&buffer, ranking->k);
	pq_sendint64(&buffer, ranking->relevant);

	pq_sendint32(&buffer, ranking->top.count);
	for (int i = 0; i < ranking->top.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		pq_sendint64(&buffer, ranking->top.items[i].key);
		pq_sendfloat8(&buffer, ranking->top.items[i].value);
	}

	pq_sendint64(&buffer, ranking->overflow.size);
	pq_sendint64(&buffer, ranking->overflow.relevant);
	pq_sendfloat8(&buffer, sum_value(ranking->overflow.gain));

	for (int i = 0; i < ranking->ideal.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		pq_sendint64(&buffer, ranking->ideal.items[i].key);
	}
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_ranking_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	Ranking *ranking = ranking_create(CurrentMemoryContext, pq_getmsgint64(&buffer));

	if (ranking->k < 1)
		ereport(ERROR, errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
				errmsg("invalid cutoff in the state of a ranking"));
	ranking->relevant = pq_getmsgint64(&buffer);

	for (uint32 left = pq_getmsgint(&buffer, 4); left > 0; left--)
	{
		uint64 key = pq_getmsgint64(&buffer);

		CHECK_FOR_INTERRUPTS();
		add_candidate(ranking, (KeyedValue){key, pq_getmsgfloat8(&buffer)});
	}

	ranking->overflow.size = pq_getmsgint64(&buffer);
	ranking->overflow.relevant = pq_getmsgint64(&buffer);
	sum_add(&ranking->overflow.gain, pq_getmsgfloat8(&buffer));

	while (buffer.cursor < buffer.len)
	{
		CHECK_FOR_INTERRUPTS();
		add_ideal_gain(ranking, pq_getmsgint64(&buffer));
	}
	PG_RETURN_POINTER(ranking);
}

const Ranking *
ranking_sort(Ranking *ranking)
{
	if (!ranking->sorted)
	{
		shortlist_sort(&ranking->top);
		shortlist_sort(&ranking->ideal);
		ranking->sorted = true;
	}
	return ranking;
}
