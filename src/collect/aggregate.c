/*
 * aggregate.c
 *	  Transition, combine and serial functions of the aggregates that order scores.
 */
#include "postgres.h"

#include "collect/queue.h"

/* The call site that last met enough groups to queue their rows. Only speed depends on it. */
static const FmgrInfo *crowded_site;

/* A state is made by the first row that counts, so none is ever empty. */
static inline ScoreState *
state_argument(FunctionCallInfo fcinfo)
{
	if (unlikely(PG_ARGISNULL(0)))
		return score_state_create(score_arena(fcinfo));
	return (ScoreState *) PG_GETARG_POINTER(0);
}

static inline uint64
key_argument(FunctionCallInfo fcinfo)
{
	return score_key(checked_score(PG_GETARG_FLOAT8(2), "score"));
}

typedef void (*AddRow)(ScoreState *state, uint64 key, bool positive, double weight);

/* Inlined, so that each transition function gets its own "add" compiled in. */
static pg_attribute_always_inline Datum
step(FunctionCallInfo fcinfo, const LabelReader *reader, double weight, AddRow add)
{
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

static pg_attribute_always_inline Datum
plain_step(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	BinaryLabel label;

	if (PG_ARGISNULL(1) || PG_ARGISNULL(2))
		return skip_row(fcinfo);
	if (unlikely(PG_ARGISNULL(0)))
		crowded_site = score_arena(fcinfo)->state_count >= CROWDED_STATES ? fcinfo->flinfo : NULL;
	if (PG_ARGISNULL(0) || crowded_site != fcinfo->flinfo)
		return step(fcinfo, reader, 1, add_plain_row);

	label = read_label(reader, PG_GETARG_DATUM(1));
	queue_row(score_arena(fcinfo), STATE_ARGUMENT(ScoreState, 0), key_argument(fcinfo), label);
	PG_RETURN_DATUM(PG_GETARG_DATUM(0));
}

static pg_attribute_always_inline Datum
weighted_step(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return step(fcinfo, reader, row_weight(fcinfo), add_weighted_row);
}

static pg_attribute_always_inline Datum
sketch_step(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return step(fcinfo, reader, plain_row_weight(fcinfo), add_sketched_row);
}

static pg_attribute_always_inline Datum
weighted_sketch_step(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return step(fcinfo, reader, row_weight(fcinfo), add_sketched_row);
}

LABEL_STEPS(plain_step, metrics_scores_step, metrics_scores_boolean_step, metrics_scores_text_step)
LABEL_STEPS(weighted_step, metrics_scores_weighted_step, metrics_scores_weighted_boolean_step,
			metrics_scores_weighted_text_step)
LABEL_STEPS(sketch_step, metrics_sketch_any_step, metrics_sketch_boolean_step,
			metrics_sketch_text_step)
LABEL_STEPS(weighted_sketch_step, metrics_sketch_weighted_step,
			metrics_sketch_weighted_boolean_step, metrics_sketch_weighted_text_step)

SQL_FUNCTION(metrics_summary_rollup_step)
{
	ScoreState *state;

	if (PG_ARGISNULL(1))
		return skip_row(fcinfo);

	state = state_argument(fcinfo);
	score_state_add_summary(state, summary_argument(fcinfo, 1));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_scores_serialize)
{
	ScoreState *state = (ScoreState *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	flush_queue(state->arena);
	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, state->labels);
	score_state_write(&buffer, state, FOR_PARTIAL_STATE);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_scores_deserialize)
{
	return deserialize_in_place(fcinfo);
}

SQL_FUNCTION(metrics_scores_combine)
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

SQL_FUNCTION(metrics_score_summary_final)
{
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	score_state_write(&buffer, (ScoreState *) PG_GETARG_POINTER(0), FOR_STORAGE);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}
