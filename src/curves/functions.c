/*
 * functions.c
 *	  The SQL-callable folds that give one number or one matrix.
 */
#include "postgres.h"

#include "collect/state.h"
#include "confusion/stored.h"
#include "curves/areas.h"
#include "curves/cutoffs.h"
#include "curves/optimum.h"
#include "curves/points.h"
#include "losses/losses.h"

/* A fold without options, as a function of a summary. */
#define SUMMARY_METRIC(fold, function)                                                             \
	SQL_FUNCTION(function)                                                                         \
	{                                                                                              \
		return metric_result(fcinfo, fold(cursor_argument(fcinfo, 0)));                            \
	}

/* The same, and as the final function of an aggregate. */
#define SCORE_METRIC(fold, function, final)                                                        \
	SUMMARY_METRIC(fold, function)                                                                 \
	SQL_FUNCTION(final)                                                                            \
	{                                                                                              \
		return metric_result(fcinfo, fold(score_state_cursor(STATE_ARGUMENT(ScoreState, 0))));     \
	}

/* A fold with one bound between 0 and "high". */
#define BOUNDED_METRIC(fold, function, bound, high)                                                \
	SQL_FUNCTION(function)                                                                         \
	{                                                                                              \
		double value = range_argument(fcinfo, 1, bound, 0, high, ENDS_INCLUDED);                   \
                                                                                                   \
		return metric_result(fcinfo, fold(cursor_argument(fcinfo, 0), value));                     \
	}

SCORE_METRIC(roc_auc, metrics_roc_auc, metrics_roc_auc_final)
SCORE_METRIC(gini, metrics_gini, metrics_gini_final)
SCORE_METRIC(average_precision, metrics_average_precision, metrics_average_precision_final)
SCORE_METRIC(youden_threshold, metrics_youden_threshold, metrics_youden_threshold_final)
SCORE_METRIC(best_youden_index, metrics_best_youden_index, metrics_best_youden_index_final)
SCORE_METRIC(best_f1_threshold, metrics_best_f1_threshold, metrics_best_f1_threshold_final)
SCORE_METRIC(best_f1, metrics_best_f1, metrics_best_f1_final)
SCORE_METRIC(ks_statistic, metrics_ks_statistic, metrics_ks_statistic_final)

SUMMARY_METRIC(log_loss, metrics_log_loss)
SUMMARY_METRIC(brier_score, metrics_brier_score)

BOUNDED_METRIC(threshold_at_recall, metrics_threshold_at_recall, "min_recall", 1)
BOUNDED_METRIC(threshold_at_precision, metrics_threshold_at_precision, "min_precision", 1)
BOUNDED_METRIC(threshold_at_fpr, metrics_threshold_at_fpr, "max_fpr", 1)
BOUNDED_METRIC(threshold_at_top, metrics_threshold_at_top, "n", INFINITY)
BOUNDED_METRIC(threshold_at_rate, metrics_threshold_at_rate, "max_share", 1)

SQL_FUNCTION(metrics_min_cost_threshold)
{
	double fp_cost = range_argument(fcinfo, 1, "fp_cost", 0, DBL_MAX, ENDS_INCLUDED);
	double fn_cost = range_argument(fcinfo, 2, "fn_cost", 0, DBL_MAX, ENDS_INCLUDED);

	return metric_result(fcinfo, min_cost_threshold(cursor_argument(fcinfo, 0), fp_cost, fn_cost));
}

SQL_FUNCTION(metrics_confusion_at)
{
	double threshold = checked_score(PG_GETARG_FLOAT8(1), "threshold");

	return matrix_result(fcinfo, boolean_matrix(counts_at(cursor_argument(fcinfo, 0), threshold)));
}

SQL_FUNCTION(metrics_partial_roc_auc)
{
	double max_fpr = range_argument(fcinfo, 1, "max_fpr", 0, 1, LOW_EXCLUDED);

	return metric_result(fcinfo,
						 partial_roc_auc(cursor_argument(fcinfo, 0), max_fpr, PG_GETARG_BOOL(2)));
}

SQL_FUNCTION(metrics_interpolated_average_precision)
{
	long long points = PG_ARGISNULL(1) ? 0 : PG_GETARG_INT64(1);
	RunCursor *cursor;
	double total;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	if (!PG_ARGISNULL(1) && points != 11 && points != 101)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("points must be 11 or 101, not %lld", points),
				errhint("For all recall levels, leave points out."));

	cursor = cursor_argument(fcinfo, 0);
	total = PG_ARGISNULL(2) ? cursor->positives : PG_GETARG_FLOAT8(2);
	if (!isfinite(total) || total < cursor->positives * (cursor->whole ? 1 : 1 - SUM_TOLERANCE))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("total_positives must be finite and at least %s, not %s",
					   show_number(cursor->positives), show_number(total)),
				errdetail("It counts the positives in the summary and those that got no score."));

	return metric_result(fcinfo, interpolated_average_precision(cursor, (int) points,
																fmax(total, cursor->positives)));
}
