/*
 * tables.c
 *	  The SQL-callable curves, and the functions over bins.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/rows.h"
#include "confusion/formulas.h"
#include "curves/bins.h"
#include "curves/points.h"
#include "curves/stability.h"
#include "runs/arrays.h"
#include "summary/summary.h"

static void
append_point(ReturnSetInfo *rows, const CurvePoint *point, double x, double y)
{
	Counts c = point->counts;

	rows_append(rows, ROW_ADD_NUMBERS(&(Row){0}, point->threshold, x, y, c.tp, c.fp, c.fn, c.tn));
}

static void
append_roc_point(const CurvePoint *point, void *rows)
{
	append_point(rows, point, point->fpr, point->tpr);
}

static void
append_pr_point(const CurvePoint *point, void *rows)
{
	append_point(rows, point, point->tpr, precision_score(point->counts));
}

/* Argument n is max_points, which alone may be NULL. */
static Datum
curve_rows(FunctionCallInfo fcinfo, RunCursor *cursor, int n, bool with_origin, PointVisitor append)
{
	ReturnSetInfo *rows = rows_begin(fcinfo);
	int64 max_points = PG_INT64_MAX;

	if (cursor == NULL)
		PG_RETURN_VOID();
	if (!PG_ARGISNULL(n))
		max_points = count_argument(fcinfo, n, "max_points", 2, PG_INT64_MAX);
	visit_points(cursor, with_origin, max_points, append, rows);
	PG_RETURN_VOID();
}

static RunCursor *
summary_or_null(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(0) ? NULL : cursor_argument(fcinfo, 0);
}

static RunCursor *
arrays_or_null(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(0) || PG_ARGISNULL(1) ? NULL : cursor_over_arrays(fcinfo);
}

SQL_FUNCTION(metrics_roc_curve_of_summary)
{
	return curve_rows(fcinfo, summary_or_null(fcinfo), 1, true, append_roc_point);
}

SQL_FUNCTION(metrics_roc_curve_of_arrays)
{
	return curve_rows(fcinfo, arrays_or_null(fcinfo), 2, true, append_roc_point);
}

SQL_FUNCTION(metrics_pr_curve_of_summary)
{
	return curve_rows(fcinfo, summary_or_null(fcinfo), 1, false, append_pr_point);
}

SQL_FUNCTION(metrics_pr_curve_of_arrays)
{
	return curve_rows(fcinfo, arrays_or_null(fcinfo), 2, false, append_pr_point);
}

static int
bins_argument(FunctionCallInfo fcinfo, int n, const char *name)
{
	return (int) limited_argument(fcinfo, n, name, 1, MAX_BINS,
								  "For the counts at every distinct score, use roc_curve.");
}

SQL_FUNCTION(metrics_gains_table)
{
	ReturnSetInfo *rows = rows_begin(fcinfo);
	int buckets = bins_argument(fcinfo, 1, "buckets");
	ListCell *item;

	foreach(item, gains_table(cursor_argument(fcinfo, 0), buckets))
	{
		const GainsBucket *bucket = lfirst(item);
		Row row = {0};

		row_add(&row, INT4OID, Int32GetDatum(bucket->number));
		ROW_ADD_NUMBERS(&row, bucket->min_score, bucket->weight, bucket->positives,
						bucket->positives / bucket->weight, bucket->cumulative_share, bucket->gain,
						bucket->gain / bucket->cumulative_share);
		rows_append(rows, &row);
	}
	PG_RETURN_VOID();
}

static List *
calibration_arguments(FunctionCallInfo fcinfo)
{
	int bins = bins_argument(fcinfo, 1, "bins");
	BinStrategy strategy = option_argument(fcinfo, 2, "strategy", strategy_names);

	return calibration_curve(cursor_argument(fcinfo, 0), bins, strategy);
}

SQL_FUNCTION(metrics_calibration_curve)
{
	ReturnSetInfo *rows = rows_begin(fcinfo);
	ListCell *item;

	foreach(item, calibration_arguments(fcinfo))
	{
		const CalibrationBin *bin = lfirst(item);
		Row row = {0};

		row_add(&row, INT4OID, Int32GetDatum(bin->number));
		ROW_ADD_NUMBERS(&row, bin->lower, bin->upper, bin->weight, bin->mean_score,
						bin->positive_rate);
		rows_append(rows, &row);
	}
	PG_RETURN_VOID();
}

SQL_FUNCTION(metrics_calibration_error)
{
	return metric_result(fcinfo, calibration_error(calibration_arguments(fcinfo)));
}

SQL_FUNCTION(metrics_psi)
{
	int quantiles = bins_argument(fcinfo, 2, "bins");
	const Summary *reference = summary_argument(fcinfo, 0);
	const Summary *current = summary_argument(fcinfo, 1);
	RunCursor *cursor = summary_cursor(reference);
	StabilityBins bins = stability_bins(cursor, quantiles, Max(reference->level, current->level));

	return metric_result(fcinfo, population_stability(bins, cursor, summary_cursor(current)));
}
