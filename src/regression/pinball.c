/*
 * pinball.c
 *	  The pinball loss of predicted quantiles.
 */
#include "postgres.h"

#include "common/sums.h"
#include "regression/block.h"

/* A weighted loss outside 1 / this and this is summed apart, with both factors moved by SHIFT. */
#define ORDINARY_LOSS 0x1p900
#define SHIFT 560

enum
{
	LOSS = TOTAL_WEIGHT + 1,
	TINY_LOSS,
	VAST_LOSS,
	PINBALL_SUMS
};

static pg_attribute_always_inline Datum
add_row(FunctionCallInfo fcinfo, double weight)
{
	double quantile = PG_GETARG_FLOAT8(3);
	double error;
	double loss;
	Sums *sums;

	if (weight == 0)
		return skip_row(fcinfo);
	if (unlikely(!(quantile >= 0 && quantile <= 1)))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("quantile must be between 0 and 1, not %s", show_number(quantile)),
				quantile > 1 && quantile <= 100
					? errhint("Write a share, not a percentage: pass quantile / 100.0.")
					: 0);

	error = checked_error(PG_GETARG_FLOAT8(1), PG_GETARG_FLOAT8(2), "predicted");
	loss = Max(-quantile * error, (1 - quantile) * error);
	sums = sums_state(fcinfo, PINBALL_SUMS);
	sums_add_weight(sums, weight);
	if (unlikely(weight * loss > ORDINARY_LOSS))
		sum_add(&sums->of[VAST_LOSS], ldexp(weight, -SHIFT) * ldexp(loss, -SHIFT));
	else if (unlikely(weight * loss < 1 / ORDINARY_LOSS && loss > 0))
		sum_add(&sums->of[TINY_LOSS], ldexp(weight, SHIFT) * ldexp(loss, SHIFT));
	else
		sum_add(&sums->of[LOSS], weight * loss);
	PG_RETURN_POINTER(sums);
}

SQL_FUNCTION(metrics_pinball_loss_step)
{
	if (has_null_argument(fcinfo, 1))
		return skip_row(fcinfo);
	return add_row(fcinfo, 1);
}

SQL_FUNCTION(metrics_pinball_loss_weighted_step)
{
	if (has_null_argument(fcinfo, 1))
		return skip_row(fcinfo);
	return add_row(fcinfo, checked_weight(PG_GETARG_FLOAT8(4)));
}

SQL_FUNCTION(metrics_pinball_loss_final)
{
	double weight = final_sum(fcinfo, TOTAL_WEIGHT);

	return metric_result(fcinfo,
						 final_sum(fcinfo, LOSS) / weight +
							 scaled_quotient(final_sum(fcinfo, TINY_LOSS), weight, -2 * SHIFT) +
							 scaled_quotient(final_sum(fcinfo, VAST_LOSS), weight, 2 * SHIFT));
}
