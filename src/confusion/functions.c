/*
 * functions.c
 *	  Each class metric as a final function and as a function of a matrix.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "confusion/aggregate.h"
#include "confusion/lookalikes.h"
#include "confusion/stored.h"

/* One of the two is set. */
typedef struct Metric
{
	double (*overall)(const Reading *reading);
	ClassMetric of_class;
} Metric;

static Datum
evaluate(FunctionCallInfo fcinfo, const Metric *metric, const Matrix *matrix, Average average)
{
	Reading reading;

	if (matrix == NULL)
		PG_RETURN_NULL();
	reading = read_matrix_and_warn(fcinfo, matrix);
	if (metric->overall != NULL)
		return metric_result(fcinfo, metric->overall(&reading));
	return metric_result(fcinfo, class_metric(&metric->of_class, &reading, average));
}

static Datum
evaluate_state(FunctionCallInfo fcinfo, const Metric *metric)
{
	const ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);

	return evaluate(fcinfo, metric, matrix_state_result(&state->cells), state->average);
}

/* A metric that can be averaged has the average as its last argument. */
static Datum
evaluate_matrix(FunctionCallInfo fcinfo, const Metric *metric)
{
	Average average = AVERAGE_BINARY;

	if (PG_NARGS() > 1)
		average = option_argument(fcinfo, PG_NARGS() - 1, "average", average_names);
	return evaluate(fcinfo, metric, matrix_argument(fcinfo, 0), average);
}

#define DEFINE_METRIC(name, ...)                                                                   \
	static const Metric name##_metric = {__VA_ARGS__};                                             \
	SQL_FUNCTION(name##_final)                                                                     \
	{                                                                                              \
		return evaluate_state(fcinfo, &name##_metric);                                             \
	}                                                                                              \
	SQL_FUNCTION(name)                                                                             \
	{                                                                                              \
		return evaluate_matrix(fcinfo, &name##_metric);                                            \
	}

#define DEFINE_OVERALL(name) DEFINE_METRIC(name, .overall = (name))
#define DEFINE_AVERAGED(name) DEFINE_METRIC(name, .of_class = {#name, true, name})
#define DEFINE_BINARY(name) DEFINE_METRIC(name, .of_class = {#name, false, name})

OVERALL_METRICS(DEFINE_OVERALL)
AVERAGED_METRICS(DEFINE_AVERAGED)
BINARY_METRICS(DEFINE_BINARY)

SQL_FUNCTION(fbeta)
{
	double beta = range_argument(fcinfo, 1, "beta", 0, INFINITY, ENDS_INCLUDED);
	Metric metric = {.of_class = {.name = "f1", .has_average = true, .beta = beta}};

	return evaluate_matrix(fcinfo, &metric);
}

SQL_FUNCTION(make_confusion_matrix)
{
	static const char *const names[] = {"tp", "fp", "fn", "tn"};
	double counts[lengthof(names)];
	const Matrix *matrix;

	for (int i = 0; i < lengthof(names); i++)
	{
		counts[i] = range_argument(fcinfo, i, names[i], 0, DBL_MAX, ENDS_INCLUDED);
		check_total_weight(counts[i]);
	}
	matrix = boolean_matrix((Counts){counts[0], counts[1], counts[2], counts[3]});
	return matrix_result(fcinfo, matrix->cell_count > 0 ? matrix : NULL);
}
