/*
 * regression.c
 *	  The estimates of a regression summary, and the effects of units on them.
 */
#include "postgres.h"

#include <float.h>

#include "miscadmin.h"

#include "common/normal.h"
#include "inference/regression.h"
#include "inference/results.h"
#include "inference/units.h"
#include "regression/stored.h"

static const Shape shapes[EVALUATED_REGRESSION_METRICS] = {
	[METRIC_MAE] = SHAPE_LOSS,		  [METRIC_MSE] = SHAPE_LOSS,
	[METRIC_RMSE] = SHAPE_ROOT_LOSS,  [METRIC_R2_SCORE] = SHAPE_SKILL,
	[METRIC_MEAN_ERROR] = SHAPE_MEAN, [METRIC_MAPE] = SHAPE_LOSS,
	[METRIC_WAPE] = SHAPE_LOSS,		  [METRIC_SMAPE] = SHAPE_LOSS};

static void
measure_regression(const RegressionSummary *summary, Evaluation *evaluation)
{
	double of_error = regression_error_rounding(summary);
	double rmse = regression_value(&regression_metrics[METRIC_RMSE], summary);
	const double roundings[EVALUATED_REGRESSION_METRICS] = {
		[METRIC_MAE] = of_error,	 [METRIC_MSE] = 2 * rmse * of_error,
		[METRIC_RMSE] = of_error,	 [METRIC_MEAN_ERROR] = of_error,
		[METRIC_MAPE] = DBL_EPSILON, [METRIC_WAPE] = DBL_EPSILON,
		[METRIC_SMAPE] = DBL_EPSILON};

	for (int id = 0; id < EVALUATED_REGRESSION_METRICS; id++)
	{
		const RegressionMetric *metric = &regression_metrics[id];
		Estimate *estimate = add_estimate(
			evaluation, (Metric){metric->name, shapes[id], metric->lowest, metric->highest},
			regression_value(metric, summary));

		estimate->input_rounding = roundings[id];
	}
}

Evaluation *
evaluate_regression(const RegressionSummary *summary)
{
	Evaluation *evaluation = palloc0(sizeof(Evaluation));
	double rows = sum_value(summary->weight);

	if (summary->is_fractional)
		report_fractional_count("weight", "a fraction");

	measure_regression(summary, evaluation);
	for (int id = 0; id < evaluation->count; id++)
	{
		double error = isfinite(evaluation->of[id].value)
						   ? regression_std_error(&regression_metrics[id], summary)
						   : NAN;

		/* A variance beyond the range of a double is unknown. */
		set_variance(&evaluation->of[id], error == 0 || isnormal(error * error)
											  ? error * error * unbiased_factor(rows)
											  : NAN);
	}
	settle_rows(evaluation, rows);
	return evaluation;
}

static Evaluation *
evaluate_argument(FunctionCallInfo fcinfo, int n)
{
	RegressionSummary summary;

	regression_from_datum(PG_GETARG_DATUM(n), &summary);
	return evaluate_regression(&summary);
}

SQL_FUNCTION(metrics_evaluate_regression)
{
	return estimate_set(fcinfo, evaluate_argument(fcinfo, 0));
}

SQL_FUNCTION(metrics_compare_regression)
{
	return comparison_set(fcinfo, evaluate_argument(fcinfo, 0), evaluate_argument(fcinfo, 1));
}

typedef struct RegressionRollup
{
	RegressionSummary whole;
	const Evaluation *evaluation;
} RegressionRollup;

static void
read_unit(Units units, int unit, RegressionSummary *part)
{
	const char *problem = regression_read(units.summaries[unit], part);

	if (problem != NULL)
		refuse_binary("regression_summary", problem);
}

static void *
roll_up_regressions(FunctionCallInfo fcinfo, Units units, Evaluation *evaluation)
{
	RegressionRollup *rollup = palloc0(sizeof(RegressionRollup));
	RegressionSummary part;

	for (int unit = 0; unit < units.count; unit++)
	{
		CHECK_FOR_INTERRUPTS();
		if (units.summaries[unit].len == 0)
			continue;
		read_unit(units, unit, &part);
		regression_merge(&rollup->whole, &part);
	}
	measure_regression(&rollup->whole, evaluation);
	rollup->evaluation = evaluation;
	return rollup;
}

static void
add_regression_effects(const void *state, Units units, int unit, Effect *effects)
{
	const RegressionRollup *rollup = state;
	RegressionSummary part;

	read_unit(units, unit, &part);
	for (int id = 0; id < EVALUATED_REGRESSION_METRICS; id++)
	{
		if (isfinite(rollup->evaluation->of[id].value))
			add_effect(
				&effects[id], 1,
				(Effect){regression_influence(&regression_metrics[id], &rollup->whole, &part),
						 sum_value(part.weight) / sum_value(rollup->whole.weight)});
	}
}

const UnitFamily regression_units = {roll_up_regressions, add_regression_effects};
