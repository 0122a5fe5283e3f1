/*
 * classes.c
 *	  The effect of a row on each metric of a confusion matrix.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/normal.h"
#include "confusion/lookalikes.h"
#include "confusion/rollup.h"
#include "confusion/stored.h"
#include "confusion/table.h"
#include "inference/classes.h"
#include "inference/results.h"
#include "inference/units.h"

#define METRICS_OF_ANY_MATRIX 8

/* A binary matrix has them all. */
static const struct
{
	ClassMetricId id;
	Average average;
	const char *name; /* if it is not the metric's own */
} evaluated[] = {{METRIC_ACCURACY},
				 {METRIC_BALANCED_ACCURACY},
				 {METRIC_MCC},
				 {METRIC_COHEN_KAPPA},
				 {METRIC_PRECISION_SCORE, AVERAGE_MACRO, "macro_precision"},
				 {METRIC_RECALL, AVERAGE_MACRO, "macro_recall"},
				 {METRIC_F1, AVERAGE_MACRO, "macro_f1"},
				 {METRIC_F1, AVERAGE_WEIGHTED, "weighted_f1"},
				 {METRIC_PRECISION_SCORE},
				 {METRIC_RECALL},
				 {METRIC_F1},
				 {METRIC_SPECIFICITY},
				 {METRIC_NPV},
				 {METRIC_FALSE_POSITIVE_RATE},
				 {METRIC_FALSE_NEGATIVE_RATE},
				 {METRIC_PREVALENCE},
				 {METRIC_SELECTION_RATE}};
StaticAssertDecl(lengthof(evaluated) <= MAX_METRICS, "an evaluation must hold a binary matrix's");

/* The effect of a mistake is its actual class's "missed" plus its predicted class's "mistaken". */
typedef struct ClassEffects
{
	Effect hit;
	Effect missed;
	Effect mistaken;
} ClassEffects;

/* A row is also a true negative of every class but its one or two. */
static void
set_class_effects(MatrixEffects *matrix, int metric, const Slopes *slopes)
{
	int class_count = matrix->reading.matrix->class_count;
	Sum influences = {0};
	Sum shares = {0};

	for (int k = 0; k < class_count; k++)
	{
		sum_add(&influences, slopes[k].influence.tn);
		sum_add(&shares, slopes[k].share.tn);
	}
	for (int k = 0; k < class_count; k++)
	{
		Counts influence = slopes[k].influence;
		Counts share = slopes[k].share;
		Effect others = {(influences.high - influence.tn) + influences.low,
						 (shares.high - share.tn) + shares.low};

		matrix->classes[k * matrix->count + metric] =
			(ClassEffects){{influence.tp + others.influence, share.tp + others.share},
						   {influence.fn + others.influence, share.fn + others.share},
						   {influence.fp - influence.tn, share.fp - share.tn}};
	}
}

Effect
cell_effect(const MatrixEffects *matrix, int metric, int actual, int predicted)
{
	const ClassEffects *row = &matrix->classes[actual * matrix->count + metric];
	const ClassEffects *column = &matrix->classes[predicted * matrix->count + metric];

	if (actual == predicted)
		return row->hit;
	return (Effect){row->missed.influence + column->mistaken.influence,
					row->missed.share + column->mistaken.share};
}

/* Lists the metrics with their values. No row is tallied yet. */
static MatrixEffects *
measure_matrix(FunctionCallInfo fcinfo, const Matrix *source, Evaluation *evaluation)
{
	MatrixEffects *matrix = palloc(sizeof(MatrixEffects));
	const Reading *reading = &matrix->reading;
	Slopes *slopes;

	matrix->reading = read_matrix_and_warn(fcinfo, source);
	matrix->count = reading->is_binary ? lengthof(evaluated) : METRICS_OF_ANY_MATRIX;
	matrix->classes = palloc0(sizeof(ClassEffects) * reading->matrix->class_count * matrix->count);
	slopes = palloc(reading->matrix->class_count * sizeof(Slopes));

	for (int i = 0; i < matrix->count; i++)
	{
		const ClassMetric *metric = &class_metrics[evaluated[i].id];
		const char *name = evaluated[i].name != NULL ? evaluated[i].name : metric->name;
		bool is_average =
			evaluated[i].average == AVERAGE_MACRO || evaluated[i].id == METRIC_BALANCED_ACCURACY;
		Estimate *estimate = add_estimate(
			evaluation,
			(Metric){name, is_average ? SHAPE_CLASS_AVERAGE : SHAPE_RATE, metric->lowest, 1, 1},
			class_metric(metric, reading, evaluated[i].average));
		double share;
		int undefined;

		CHECK_FOR_INTERRUPTS();
		if (isnan(estimate->value))
			continue;
		undefined = class_metric_slopes(metric, reading, evaluated[i].average, slopes, &share);
		set_class_effects(matrix, i, slopes);

		/* A class that counts 0 for want of rows is as uncertain as one that has a single row. */
		tally_effect(&estimate->tally, undefined, (Effect){0, share});
	}
	return matrix;
}

MatrixEffects *
evaluate_matrix(FunctionCallInfo fcinfo, const Matrix *source, Evaluation *evaluation)
{
	MatrixEffects *matrix = measure_matrix(fcinfo, source, evaluation);
	const Matrix *read = matrix->reading.matrix;

	for (const Cell *cell = read->cells; cell < read->cells + read->cell_count; cell++)
	{
		CHECK_FOR_INTERRUPTS();
		check_whole_count(cell->value, "weight");
		for (int i = 0; i < matrix->count; i++)
			tally_effect(&evaluation->of[i].tally, cell->value,
						 cell_effect(matrix, i, cell_actual(*cell), cell_predicted(*cell)));
	}
	settle_rows(evaluation, rint(matrix->reading.total));
	return matrix;
}

static Evaluation *
evaluate_argument(FunctionCallInfo fcinfo, int n)
{
	Evaluation *evaluation = palloc0(sizeof(Evaluation));

	(void) evaluate_matrix(fcinfo, matrix_argument(fcinfo, n), evaluation);
	return evaluation;
}

SQL_FUNCTION(metrics_evaluate_matrix)
{
	return estimate_set(fcinfo, evaluate_argument(fcinfo, 0));
}

SQL_FUNCTION(metrics_compare_matrix)
{
	return comparison_set(fcinfo, evaluate_argument(fcinfo, 0), evaluate_argument(fcinfo, 1));
}

static const Matrix *
unit_matrix(Units units, int unit)
{
	StringInfoData bytes = units.summaries[unit];

	return matrix_read(&bytes);
}

static void *
roll_up_matrices(FunctionCallInfo fcinfo, Units units, Evaluation *evaluation)
{
	MatrixRollup *rollup = matrix_rollup_create(CurrentMemoryContext);
	MemoryContext scratch = unit_context();
	MemoryContext caller = MemoryContextSwitchTo(scratch);

	for (int unit = 0; unit < units.count; unit++)
	{
		CHECK_FOR_INTERRUPTS();
		if (units.summaries[unit].len > 0)
			matrix_rollup_add(rollup, unit_matrix(units, unit));
		MemoryContextReset(scratch);
	}
	MemoryContextSwitchTo(caller);
	return measure_matrix(fcinfo, matrix_rollup_result(rollup), evaluation);
}

static void
add_matrix_effects(const void *rollup, Units units, int unit, Effect *effects)
{
	const MatrixEffects *matrix = rollup;
	const Matrix *part = unit_matrix(units, unit);
	int *positions = palloc(part->class_count * sizeof(int));

	for (int k = 0; k < part->class_count; k++)
		positions[k] = class_position(&matrix->reading, part->classes[k]);
	for (const Cell *cell = part->cells; cell < part->cells + part->cell_count; cell++)
	{
		CHECK_FOR_INTERRUPTS();
		for (int i = 0; i < matrix->count; i++)
			add_effect(&effects[i], cell->value,
					   cell_effect(matrix, i, positions[cell_actual(*cell)],
								   positions[cell_predicted(*cell)]));
	}
}

const UnitFamily matrix_units = {roll_up_matrices, add_matrix_effects};
