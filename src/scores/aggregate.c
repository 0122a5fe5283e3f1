/*
 * aggregate.c
 *	  Transition, combine and serial functions of the aggregates that order scores.
 */
#include "postgres.h"

#include "scores/queue.h"

typedef struct CallSite
{
	LabelReader label;
	bool crowded; /* it has met enough groups to queue their rows */
} CallSite;

static inline CallSite *
call_site(FunctionCallInfo fcinfo)
{
	return call_site_with_label(fcinfo, sizeof(CallSite));
}

static inline ScoreState *
state_argument(FunctionCallInfo fcinfo)
{
	if (unlikely(PG_ARGISNULL(0)))
		return score_state_create(score_arena(fcinfo));
	return (ScoreState *) PG_GETARG_POINTER(0);
}

/* A state is made by the first row that counts, so none is ever empty. */
static inline Datum
skip_row(FunctionCallInfo fcinfo)
{
	return state_result(fcinfo, STATE_ARGUMENT(ScoreState, 0));
}

static inline uint64
key_argument(FunctionCallInfo fcinfo)
{
	return score_key(checked_score(PG_GETARG_FLOAT8(2), "score"));
}

typedef void (*AddRow)(ScoreState *state, uint64 key, bool positive, double weight);

/* Inlined, so that each transition function gets its own "add" compiled in. */
static pg_attribute_always_inline Datum
step(FunctionCallInfo fcinfo, double weight, AddRow add)
{
	const LabelReader *reader = &call_site(fcinfo)->label;
	ScoreState *state;
	bool positive;

	if (weight == 0)
		return skip_row(fcinfo);

	state = state_argument(fcinfo);
	positive = read_is_positive(reader, PG_GETARG_DATUM(1), &state->labels);
	add(state, key_argument(fcinfo), positive, weight);
	PG_RETURN_POINTER(state);
}

static inline void
add_plain_row(ScoreState *state, uint64 key, bool positive, double weight)
{
	score_state_add_key(state, key, positive);
}

static inline void
add_weighted_row(ScoreState *state, uint64 key, bool positive, double weight)
{
	state->fractional = true;
	score_state_add_weighted(state, key, positive, weight);
}

static inline void
add_sketched_row(ScoreState *state, uint64 key, bool positive, double weight)
{
	if (unlikely(state->sketch == NULL))
		score_state_become_sketch(state);

	/* A sketch needs the totals only for their limit, which smaller weights cannot reach. */
	if (unlikely(weight > MAX_EXACT_COUNT))
		score_state_add_to_totals(state, positive, weight);
	sketch_add_row(state->sketch, key, positive, weight);
}

SQL_FUNCTION(scores_step)
{
	CallSite *site = call_site(fcinfo);
	BinaryLabel label;

	if (PG_ARGISNULL(1) || PG_ARGISNULL(2))
		return skip_row(fcinfo);
	if (unlikely(PG_ARGISNULL(0)))
		site->crowded = score_arena(fcinfo)->state_count >= CROWDED_STATES;
	if (PG_ARGISNULL(0) || !site->crowded)
		return step(fcinfo, 1, add_plain_row);

	label = read_label(&site->label, PG_GETARG_DATUM(1));
	queue_row(score_arena(fcinfo), STATE_ARGUMENT(ScoreState, 0), key_argument(fcinfo), label);
	PG_RETURN_DATUM(PG_GETARG_DATUM(0));
}

SQL_FUNCTION(scores_weighted_step)
{
	return step(fcinfo, row_weight(fcinfo), add_weighted_row);
}

SQL_FUNCTION(sketch_step)
{
	return step(fcinfo, row_weight(fcinfo), add_sketched_row);
}

SQL_FUNCTION(summary_rollup_step)
{
	ScoreState *state;

	if (PG_ARGISNULL(1))
		return skip_row(fcinfo);

	state = state_argument(fcinfo);
	score_state_add_summary(state, summary_argument(fcinfo, 1));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(scores_serialize)
{
	ScoreState *state = (ScoreState *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	flush_queue(state->arena);
	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, state->labels);
	score_state_write(&buffer, state, FOR_PARTIAL_STATE);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(scores_deserialize)
{
	return deserialize_in_place(fcinfo);
}

SQL_FUNCTION(scores_combine)
{
	StringInfo partial = STATE_ARGUMENT(StringInfoData, 1);
	ScoreState *state;

	if (partial == NULL)
		return skip_row(fcinfo);

	state = state_argument(fcinfo);
	note_labels(&state->labels, pq_getmsgbyte(partial), "label");
	score_state_add_summary(state, summary_read(partial));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(score_summary_final)
{
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	score_state_write(&buffer, (ScoreState *) PG_GETARG_POINTER(0), FOR_STORAGE);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}
