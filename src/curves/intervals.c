/*
 * intervals.c
 *	  The SQL-callable intervals and tests of the AUC.
 */
#include "postgres.h"

#include "collect/state.h"
#include "common/normal.h"
#include "common/rows.h"
#include "curves/areas.h"
#include "curves/delong.h"
#include "curves/paired.h"

static Datum
interval_result(FunctionCallInfo fcinfo, RunCursor *cursor, double level)
{
	AucEstimate estimate = estimate_auc(cursor);
	double std_error = sqrt(estimate.variance);
	double lower = estimate.auc - critical_value(level) * std_error;
	double upper = estimate.auc + critical_value(level) * std_error;

	return NUMBERS_RESULT(fcinfo, estimate.auc, lower < 0 ? 0 : lower, upper > 1 ? 1 : upper,
						  std_error);
}

SQL_FUNCTION(metrics_roc_auc_ci)
{
	double level = range_argument(fcinfo, 1, "level", 0, 1, ENDS_EXCLUDED);

	return interval_result(fcinfo, cursor_argument(fcinfo, 0), level);
}

SQL_FUNCTION(metrics_roc_auc_ci_final)
{
	return interval_result(fcinfo, score_state_cursor(STATE_ARGUMENT(ScoreState, 0)),
						   DEFAULT_LEVEL);
}

static Datum
test_result(FunctionCallInfo fcinfo, AucComparison comparison)
{
	double difference = comparison.auc_a - comparison.auc_b;
	double std_error = sqrt(comparison.variance);
	double z = std_error > 0 ? difference / std_error : NAN;
	double margin = critical_value(DEFAULT_LEVEL) * std_error;

	return NUMBERS_RESULT(fcinfo, comparison.auc_a, comparison.auc_b, difference, std_error, z,
						  two_sided_p_value(z), difference - margin, difference + margin);
}

SQL_FUNCTION(metrics_roc_auc_test_unpaired)
{
	AucEstimate a = estimate_auc(cursor_argument(fcinfo, 0));
	AucEstimate b = estimate_auc(cursor_argument(fcinfo, 1));

	return test_result(fcinfo, (AucComparison){a.auc, b.auc, a.variance + b.variance});
}

SQL_FUNCTION(metrics_paired_final)
{
	PairedRows rows = paired_state_copy(STATE_ARGUMENT(PairedState, 0));

	return test_result(fcinfo, compare_paired(rows.of, rows.counts));
}

SQL_FUNCTION(metrics_roc_auc_bounds)
{
	AucBounds bounds = roc_auc_bounds(summary_argument(fcinfo, 0));

	return NUMBERS_RESULT(fcinfo, bounds.lower, bounds.upper);
}
