/*
 * aggregate.c
 *	  Transition, combine and serial functions of the aggregates that order scores.
 */
#include "postgres.h"

#include "collect/partial.h"
#include "collect/queue.h"

/* A state is made by the first row that counts, so none is ever empty. */
static inline ScoreState *
state_argument(FunctionCallInfo fcinfo, bool is_sketch)
{
	ScoreState *state;

	if (likely(!PG_ARGISNULL(0)))
		return (ScoreState *) PG_GETARG_POINTER(0);

	state = score_state_create(aggregate_arena(fcinfo));
	state->is_sketch = is_sketch;
	return state;
}

static inline uint64
key_argument(FunctionCallInfo fcinfo)
{
	return score_key(checked_score(PG_GETARG_FLOAT8(2), "score"));
}

static pg_attribute_always_inline Datum
add_plain_row(FunctionCallInfo fcinfo, const LabelReader *reader, bool is_sketch)
{
	ScoreState *state;
	BinaryLabel label;
	Arena *crowded;

	if (PG_ARGISNULL(1) || PG_ARGISNULL(2))
		return skip_row(fcinfo);

	state = state_argument(fcinfo, is_sketch);
	label = read_label(reader, PG_GETARG_DATUM(1));
	crowded = crowded_arena(fcinfo);
	if (crowded != NULL)
		queue_row(crowded, state, key_argument(fcinfo), label);
	else
	{
		note_labels(&state->labels, label, reader->argument);
		score_state_add_key(state, key_argument(fcinfo), label & LABEL_POSITIVE);
	}
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_weighted_row(FunctionCallInfo fcinfo, const LabelReader *reader, bool is_sketch)
{
	double weight = row_weight(fcinfo);
	ScoreState *state;
	bool positive;

	if (weight == 0)
		return skip_row(fcinfo);

	state = state_argument(fcinfo, is_sketch);
	positive = read_is_positive(reader, PG_GETARG_DATUM(1), &state->labels);
	score_state_add_weighted(state, key_argument(fcinfo), positive, weight);
	PG_RETURN_POINTER(state);
}

#define plain_step(fcinfo, reader) add_plain_row(fcinfo, reader, false)
#define weighted_step(fcinfo, reader) add_weighted_row(fcinfo, reader, false)
#define sketch_step(fcinfo, reader) add_plain_row(fcinfo, reader, true)
#define weighted_sketch_step(fcinfo, reader) add_weighted_row(fcinfo, reader, true)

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

	state = state_argument(fcinfo, false);
	score_state_add_summary(state, summary_argument(fcinfo, 1));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_scores_serialize)
{
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	score_state_serialize(&buffer, (ScoreState *) PG_GETARG_POINTER(0));
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_scores_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	ScoreState *state = score_state_deserialize(&buffer, passing_arena());

	pq_getmsgend(&buffer);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_scores_combine)
{
	return state_result(fcinfo,
						score_state_combine(aggregate_arena(fcinfo), STATE_ARGUMENT(ScoreState, 0),
											STATE_ARGUMENT(ScoreState, 1)));
}

SQL_FUNCTION(metrics_score_summary_final)
{
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	score_state_write(&buffer, (ScoreState *) PG_GETARG_POINTER(0), FOR_STORAGE);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}
