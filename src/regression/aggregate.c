/*
 * aggregate.c
 *	  The support functions of the regression aggregates, and of their rollup.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "regression/state.h"
#include "regression/stored.h"

static inline RegressionState *
state_argument(FunctionCallInfo fcinfo, bool has_weights)
{
	if (unlikely(PG_ARGISNULL(0)))
		return regression_state_create(aggregate_context(fcinfo), has_weights);
	return (RegressionState *) PG_GETARG_POINTER(0);
}

static pg_attribute_always_inline Datum
add_row(FunctionCallInfo fcinfo, bool has_weights, double weight)
{
	RegressionState *state;

	if (weight == 0)
		return skip_row(fcinfo);

	state = state_argument(fcinfo, has_weights);
	regression_state_add(state, PG_GETARG_FLOAT8(1), PG_GETARG_FLOAT8(2), weight);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_regression_step)
{
	return add_row(fcinfo, false, plain_row_weight(fcinfo));
}

SQL_FUNCTION(metrics_regression_weighted_step)
{
	return add_row(fcinfo, true, row_weight(fcinfo));
}

static Datum
add_stored_summary(RegressionState *state, Datum stored)
{
	RegressionSummary summary;

	regression_from_datum(stored, &summary);
	regression_state_add_summary(state, &summary);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_regression_rollup_step)
{
	if (PG_ARGISNULL(1))
		return skip_row(fcinfo);
	return add_stored_summary(state_argument(fcinfo, false), PG_GETARG_DATUM(1));
}

SQL_FUNCTION(metrics_regression_combine)
{
	RegressionState *other = STATE_ARGUMENT(RegressionState, 1);
	RegressionState *state;

	if (other == NULL)
		return skip_row(fcinfo);

	state = state_argument(fcinfo, other->has_weights);
	regression_state_merge(state, other);
	PG_RETURN_POINTER(state);
}

/* A partial state travels as the stored type. */
SQL_FUNCTION(metrics_regression_serialize)
{
	return regression_datum(regression_state_summary((RegressionState *) PG_GETARG_POINTER(0)));
}

SQL_FUNCTION(metrics_regression_deserialize)
{
	return add_stored_summary(regression_state_create(CurrentMemoryContext, false),
							  PG_GETARG_DATUM(0));
}

SQL_FUNCTION(metrics_regression_summary_final)
{
	return regression_datum(regression_state_summary((RegressionState *) PG_GETARG_POINTER(0)));
}
