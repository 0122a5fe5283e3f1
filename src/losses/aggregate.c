/*
 * aggregate.c
 *	  The losses as aggregates. They need no order, so their state is a few sums.
 */
#include "postgres.h"

#include "common/label.h"
#include "common/sums.h"
#include "losses/losses.h"

/* The product of a smaller weight and a loss could vanish, so it is summed apart, magnified. */
#define TINY_WEIGHT 0x1p-500

enum
{
	LOSS = TOTAL_WEIGHT + 1,
	TINY_LOSS, /* in units of TINY_WEIGHT */
	LOSS_SUMS
};

static pg_attribute_always_inline Datum
add_row(FunctionCallInfo fcinfo, const LabelReader *reader, double weight, Loss loss)
{
	Sums *sums;
	bool positive;
	double value;

	if (weight == 0)
		return skip_row(fcinfo);

	sums = sums_state(fcinfo, LOSS_SUMS);
	positive = read_is_positive(reader, PG_GETARG_DATUM(1), &sums->labels);
	value = loss_of_row(loss, positive, PG_GETARG_FLOAT8(2));
	if (likely(weight >= TINY_WEIGHT))
		sum_add(&sums->of[LOSS], weight * value);
	else
		sum_add(&sums->of[TINY_LOSS], weight / TINY_WEIGHT * value);
	sums_add_weight(sums, weight);
	PG_RETURN_POINTER(sums);
}

static pg_attribute_always_inline Datum
add_log_loss(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return add_row(fcinfo, reader, plain_row_weight(fcinfo), logarithmic_loss);
}

static pg_attribute_always_inline Datum
add_weighted_log_loss(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return add_row(fcinfo, reader, row_weight(fcinfo), logarithmic_loss);
}

static pg_attribute_always_inline Datum
add_brier_score(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return add_row(fcinfo, reader, plain_row_weight(fcinfo), squared_loss);
}

static pg_attribute_always_inline Datum
add_weighted_brier_score(FunctionCallInfo fcinfo, const LabelReader *reader)
{
	return add_row(fcinfo, reader, row_weight(fcinfo), squared_loss);
}

LABEL_STEPS(add_log_loss, metrics_log_loss_any_step, metrics_log_loss_boolean_step,
			metrics_log_loss_text_step)
LABEL_STEPS(add_weighted_log_loss, metrics_log_loss_weighted_step,
			metrics_log_loss_weighted_boolean_step, metrics_log_loss_weighted_text_step)
LABEL_STEPS(add_brier_score, metrics_brier_score_any_step, metrics_brier_score_boolean_step,
			metrics_brier_score_text_step)
LABEL_STEPS(add_weighted_brier_score, metrics_brier_score_weighted_step,
			metrics_brier_score_weighted_boolean_step, metrics_brier_score_weighted_text_step)

SQL_FUNCTION(metrics_loss_final)
{
	double weight = final_sum(fcinfo, TOTAL_WEIGHT);

	return metric_result(fcinfo, final_sum(fcinfo, LOSS) / weight +
									 final_sum(fcinfo, TINY_LOSS) * (TINY_WEIGHT / weight));
}
