/*
 * loss_aggregate.c
 *	  The losses as aggregates. They need no order, so their state is a few sums.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/bytes.h"
#include "common/label.h"
#include "curves/losses.h"

/* The product of a smaller weight and a loss could vanish, so it is summed apart, magnified. */
#define TINY_WEIGHT 0x1p-500

typedef struct LossState
{
	uint8 labels; /* the BinaryLabels seen */
	Sum loss;
	Sum tiny_loss; /* in units of TINY_WEIGHT */
	Sum weight;
} LossState;

static inline LossState *
state_argument(FunctionCallInfo fcinfo)
{
	if (unlikely(PG_ARGISNULL(0)))
		return MemoryContextAllocZero(aggregate_context(fcinfo), sizeof(LossState));
	return (LossState *) PG_GETARG_POINTER(0);
}

static pg_attribute_always_inline Datum
add_row(FunctionCallInfo fcinfo, Loss loss)
{
	const LabelReader *reader = call_site_with_label(fcinfo, sizeof(LabelReader));
	LossState *state = state_argument(fcinfo);
	double weight = row_weight(fcinfo);

	if (weight > 0)
	{
		bool positive = read_is_positive(reader, PG_GETARG_DATUM(1), &state->labels);
		double value = loss_of_row(loss, positive, PG_GETARG_FLOAT8(2));

		if (likely(weight >= TINY_WEIGHT))
			sum_add(&state->loss, weight * value);
		else
			sum_add(&state->tiny_loss, weight / TINY_WEIGHT * value);
		sum_add(&state->weight, weight);
		check_total_weight(state->weight.high);
	}
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(log_loss_step)
{
	return add_row(fcinfo, logarithmic_loss);
}

SQL_FUNCTION(brier_score_step)
{
	return add_row(fcinfo, squared_loss);
}

SQL_FUNCTION(loss_combine)
{
	LossState *state = state_argument(fcinfo);
	const LossState *other = STATE_ARGUMENT(LossState, 1);

	if (other != NULL)
	{
		note_labels(&state->labels, other->labels, "label");
		sum_merge(&state->loss, other->loss);
		sum_merge(&state->tiny_loss, other->tiny_loss);
		sum_merge(&state->weight, other->weight);
		check_total_weight(state->weight.high);
	}
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(loss_serialize)
{
	const LossState *state = (LossState *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, state->labels);
	pq_sendfloat8(&buffer, sum_value(state->loss));
	pq_sendfloat8(&buffer, sum_value(state->tiny_loss));
	pq_sendfloat8(&buffer, sum_value(state->weight));
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(loss_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	LossState *state = palloc0(sizeof(LossState));

	state->labels = pq_getmsgbyte(&buffer);
	state->loss.high = pq_getmsgfloat8(&buffer);
	state->tiny_loss.high = pq_getmsgfloat8(&buffer);
	state->weight.high = pq_getmsgfloat8(&buffer);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(loss_final)
{
	const LossState *state = (LossState *) PG_GETARG_POINTER(0);
	double weight = sum_value(state->weight);

	return metric_result(fcinfo, sum_value(state->loss) / weight +
									 sum_value(state->tiny_loss) * (TINY_WEIGHT / weight));
}
