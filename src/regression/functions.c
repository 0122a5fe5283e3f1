/*
 * functions.c
 *	  Each regression metric as a function of a summary, and as the final function of its aggregate.
 */
#include "postgres.h"

#include "regression/state.h"
#include "regression/stored.h"
#include "regression/table.h"

static Datum
of_summary(FunctionCallInfo fcinfo, RegressionMetricId id)
{
	RegressionSummary summary;

	regression_from_datum(PG_GETARG_DATUM(0), &summary);
	return metric_result(fcinfo, regression_value(&regression_metrics[id], &summary));
}

static Datum
of_state(FunctionCallInfo fcinfo, RegressionMetricId id)
{
	RegressionState *state = (RegressionState *) PG_GETARG_POINTER(0);

	return metric_result(
		fcinfo, regression_value(&regression_metrics[id], regression_state_summary(state)));
}

#define REGRESSION_METRIC(id, function, final)                                                     \
	SQL_FUNCTION(function)                                                                         \
	{                                                                                              \
		return of_summary(fcinfo, id);                                                             \
	}                                                                                              \
	SQL_FUNCTION(final)                                                                            \
	{                                                                                              \
		return of_state(fcinfo, id);                                                               \
	}

REGRESSION_METRIC(METRIC_MAE, metrics_mae, metrics_mae_final)
REGRESSION_METRIC(METRIC_MSE, metrics_mse, metrics_mse_final)
REGRESSION_METRIC(METRIC_RMSE, metrics_rmse, metrics_rmse_final)
REGRESSION_METRIC(METRIC_R2_SCORE, metrics_r2_score, metrics_r2_score_final)
REGRESSION_METRIC(METRIC_MEAN_ERROR, metrics_mean_error, metrics_mean_error_final)
REGRESSION_METRIC(METRIC_MAPE, metrics_mape, metrics_mape_final)
REGRESSION_METRIC(METRIC_WAPE, metrics_wape, metrics_wape_final)
REGRESSION_METRIC(METRIC_SMAPE, metrics_smape, metrics_smape_final)
REGRESSION_METRIC(METRIC_MAX_ERROR, metrics_max_error, metrics_max_error_final)
REGRESSION_METRIC(METRIC_EXPLAINED_VARIANCE, metrics_explained_variance,
				  metrics_explained_variance_final)
REGRESSION_METRIC(METRIC_RMSLE, metrics_rmsle, metrics_rmsle_final)
