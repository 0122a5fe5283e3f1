/*
 * means.c
 *	  The metrics that are a mean over rows of probabilities: the two losses and top-k accuracy.
 */
#include "postgres.h"

#include "common/sums.h"
#include "losses/losses.h"
#include "multiclass/row.h"

/* How far from 1 a row's sum may be. The small term lets in rounded rows that are at the edge. */
#define SUM_SLACK (0.05 + 1e-6)

enum
{
	LOG_LOSS = TOTAL_WEIGHT + 1,
	BRIER_SCORE,
	LOSS_SUMS
};

enum
{
	HITS = TOTAL_WEIGHT + 1,
	TOP_K_SUMS
};

/* The rows of a group must agree on their classes and on k, which share the state's one option. */
static inline int64
group_option(uint32 class_set, int32 k)
{
	return (int64) k << 32 | class_set;
}

static void
report_other_rows(const Sums *sums, int64 option)
{
	int k = (int) (sums->option_value >> 32);
	int other_k = (int) (option >> 32);

	if (k != other_k)
		report_changed_option("k", psprintf("%d", k), psprintf("%d", other_k));
	report_other_classes();
}

static inline Sums *
agreeing_sums(FunctionCallInfo fcinfo, int count, int length, int64 option)
{
	Sums *sums = STATE_ARGUMENT(Sums, 0);

	if (unlikely(sums == NULL))
		sums = sums_create(fcinfo, count, NO_OPTION, option);
	sums_note_length(sums, length);
	if (unlikely(sums->option_value != option))
		report_other_rows(sums, option);
	return sums;
}

static inline double
probability_at(NumberArray probabilities, int position)
{
	double probability = number_at(probabilities, position);

	if (likely(probability >= 0 && probability <= 1))
		return probability;
	return checked_probability(
		score_at(probabilities, position, "probabilities"), "an element of probabilities",
		"For logits pass CASE WHEN probabilities IS NOT NULL THEN ARRAY(SELECT exp(x) / "
		"sum(exp(x)) OVER () FROM unnest(probabilities::float8[]) x) END, and for percentages the "
		"same without exp.");
}

static void
report_total(double total)
{
	ereport(ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			errmsg("probabilities must sum to 1, not %g", total),
			errdetail("A row needs the probability of every class, and belongs to one class."),
			errhint("To scale them, pass CASE WHEN probabilities IS NOT NULL THEN ARRAY(SELECT x / "
					"nullif(sum(x) OVER (), 0) FROM unnest(probabilities::float8[]) x) END."));
}

static Datum
add_losses(FunctionCallInfo fcinfo, const LabelReader *labels, ClassesForm form)
{
	ProbabilityRow row;
	double total = 0;
	double squares = 0;
	double hit;
	Sums *sums;

	if (!read_probability_row(fcinfo, labels, form,
							  "multiclass_log_loss(label, probabilities, classes)", &row))
		return skip_row(fcinfo);

	sums =
		agreeing_sums(fcinfo, LOSS_SUMS, row.probabilities.count, group_option(row.class_set, 0));
	for (int i = 0; i < row.probabilities.count; i++)
	{
		/* A table, since no processor can predict where the label is. */
		static const double targets[] = {0, 1};
		double probability = probability_at(row.probabilities, i);
		double miss = probability - targets[i == row.label];

		total += probability;
		squares += miss * miss;
	}
	if (unlikely(fabs(total - 1) > SUM_SLACK))
		report_total(total);

	hit = probability_at(row.probabilities, row.label);
	sum_add(&sums->of[LOG_LOSS], logarithmic_loss(hit, 1 - hit));
	sum_add(&sums->of[BRIER_SCORE], squares);
	sums_count(sums, TOTAL_WEIGHT, 1);
	PG_RETURN_POINTER(sums);
}

/* The share of the orders of a tie in which the label is among the first k. */
static double
chance_in_top(const ProbabilityRow *row, int k)
{
	double own = number_at(row->probabilities, row->label);
	int above = 0;
	int tied = 0;

	for (int i = 0; i < row->probabilities.count; i++)
	{
		double score = score_at(row->probabilities, i, "probabilities");

		above += score > own;
		tied += score == own;
	}
	return (double) Min(Max(k - above, 0), tied) / tied;
}

static Datum
add_top_k(FunctionCallInfo fcinfo, const LabelReader *labels, ClassesForm form)
{
	ProbabilityRow row;
	int64 k;
	Sums *sums;

	if (!read_probability_row(fcinfo, labels, form,
							  "top_k_accuracy(label, probabilities, classes, k)", &row))
		return skip_row(fcinfo);

	k = count_argument(fcinfo, form == CLASSES_BY_POSITION ? 3 : 4, "k", 1, PG_INT64_MAX);
	k = Min(k, PG_INT32_MAX); /* more than any array has */
	sums = agreeing_sums(fcinfo, TOP_K_SUMS, row.probabilities.count,
						 group_option(row.class_set, (int32) k));
	sum_add(&sums->of[HITS], chance_in_top(&row, (int) k));
	sums_count(sums, TOTAL_WEIGHT, 1);
	PG_RETURN_POINTER(sums);
}

PROBABILITY_STEPS(add_losses, CLASSES_BY_POSITION, metrics_class_losses_any_step,
				  metrics_class_losses_float8_step, metrics_class_losses_bigint_step,
				  metrics_class_losses_text_step)
PROBABILITY_STEPS(add_losses, CLASSES_IN_ARRAY, metrics_class_losses_array_any_step,
				  metrics_class_losses_array_float8_step, metrics_class_losses_array_bigint_step,
				  metrics_class_losses_array_text_step)
PROBABILITY_STEPS(add_losses, CLASSES_IN_LITERAL, metrics_class_losses_literal_any_step,
				  metrics_class_losses_literal_float8_step,
				  metrics_class_losses_literal_bigint_step, metrics_class_losses_literal_text_step)
PROBABILITY_STEPS(add_top_k, CLASSES_BY_POSITION, metrics_class_top_k_any_step,
				  metrics_class_top_k_float8_step, metrics_class_top_k_bigint_step,
				  metrics_class_top_k_text_step)
PROBABILITY_STEPS(add_top_k, CLASSES_IN_ARRAY, metrics_class_top_k_array_any_step,
				  metrics_class_top_k_array_float8_step, metrics_class_top_k_array_bigint_step,
				  metrics_class_top_k_array_text_step)
PROBABILITY_STEPS(add_top_k, CLASSES_IN_LITERAL, metrics_class_top_k_literal_any_step,
				  metrics_class_top_k_literal_float8_step, metrics_class_top_k_literal_bigint_step,
				  metrics_class_top_k_literal_text_step)

SQL_FUNCTION(metrics_class_means_combine)
{
	const Sums *other = STATE_ARGUMENT(Sums, 1);
	Sums *sums;

	if (other == NULL)
		return skip_row(fcinfo);

	sums = agreeing_sums(fcinfo, other->count, other->array_length, other->option_value);
	sums_merge(sums, other);
	PG_RETURN_POINTER(sums);
}

static Datum
mean_result(FunctionCallInfo fcinfo, int which)
{
	return metric_result(fcinfo, final_sum(fcinfo, which) / final_sum(fcinfo, TOTAL_WEIGHT));
}

SQL_FUNCTION(metrics_multiclass_log_loss_final)
{
	return mean_result(fcinfo, LOG_LOSS);
}

SQL_FUNCTION(metrics_multiclass_brier_score_final)
{
	return mean_result(fcinfo, BRIER_SCORE);
}

SQL_FUNCTION(metrics_top_k_accuracy_final)
{
	return mean_result(fcinfo, HITS);
}
