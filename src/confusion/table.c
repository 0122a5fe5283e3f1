/*
 * table.c
 *	  The table of class metrics, which serves their SQL functions, the reports and the intervals.
 */
#include "postgres.h"

#include "common/sum.h"
#include "confusion/table.h"

const char *const average_names[] = {"binary", "macro", "micro", "weighted", NULL};

const ClassMetric class_metrics[CLASS_METRICS] = {
	[METRIC_ACCURACY] = {"accuracy", 0, .overall = accuracy, .slopes = accuracy_slopes},
	[METRIC_ERROR_RATE] = {"error_rate", 0, .overall = error_rate},
	[METRIC_BALANCED_ACCURACY] = {"balanced_accuracy", 0, .overall = balanced_accuracy,
								  .slopes = balanced_accuracy_slopes},
	[METRIC_MCC] = {"mcc", -1, .overall = mcc, .slopes = mcc_slopes},
	[METRIC_COHEN_KAPPA] = {"cohen_kappa", -1, .overall = cohen_kappa,
							.slopes = cohen_kappa_slopes},
	[METRIC_PRECISION_SCORE] = {"precision_score", 0, .of_class = precision_score,
								.has_average = true, .denominator = {.tp = 1, .fp = 1}},
	[METRIC_RECALL] = {"recall", 0, .of_class = recall, .has_average = true,
					   .denominator = {.tp = 1, .fn = 1}},
	[METRIC_F1] = {"f1", 0, .of_class = f1, .has_average = true,
				   .denominator = {.tp = 2, .fp = 1, .fn = 1}},
	[METRIC_JACCARD] = {"jaccard", 0, .of_class = jaccard, .has_average = true,
						.denominator = {.tp = 1, .fp = 1, .fn = 1}},
	[METRIC_SPECIFICITY] = {"specificity", 0, .of_class = specificity,
							.denominator = {.fp = 1, .tn = 1}},
	[METRIC_NPV] = {"npv", 0, .of_class = npv, .denominator = {.fn = 1, .tn = 1}},
	[METRIC_FALSE_POSITIVE_RATE] = {"false_positive_rate", 0, .of_class = false_positive_rate,
									.denominator = {.fp = 1, .tn = 1}},
	[METRIC_FALSE_NEGATIVE_RATE] = {"false_negative_rate", 0, .of_class = false_negative_rate,
									.denominator = {.tp = 1, .fn = 1}},
	[METRIC_FALSE_DISCOVERY_RATE] = {"false_discovery_rate", 0, .of_class = false_discovery_rate,
									 .denominator = {.tp = 1, .fp = 1}},
	[METRIC_PREVALENCE] = {"prevalence", 0, .of_class = prevalence,
						   .denominator = {.tp = 1, .fp = 1, .fn = 1, .tn = 1}},
	[METRIC_SELECTION_RATE] = {"selection_rate", 0, .of_class = selection_rate,
							   .denominator = {.tp = 1, .fp = 1, .fn = 1, .tn = 1}},
	[METRIC_YOUDEN_INDEX] = {"youden_index", -1, .of_class = youden_index},
};

static double
apply(const ClassMetric *metric, Counts c)
{
	return metric->of_class != NULL ? metric->of_class(c) : fbeta(c, metric->beta);
}

static double
class_weight(Counts c, Average average, double scale)
{
	return average == AVERAGE_WEIGHTED ? (c.tp + c.fn) * scale : class_occurs(c);
}

double
class_metric(const ClassMetric *metric, const Reading *reading, Average average)
{
	double scale = unit_scale(reading->total);
	Sum values = {0};
	Sum weights = {0};

	if (metric->overall != NULL)
		return metric->overall(reading);
	if (average == AVERAGE_BINARY)
		return apply(metric, binary_counts(reading, metric->name, metric->has_average));
	if (average == AVERAGE_MICRO)
		return apply(metric, pooled_counts(reading));

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = reading->classes[k];
		double weight = class_weight(c, average, scale);
		double value = apply(metric, c);

		/* As in scikit-learn, an undefined class counts 0. */
		sum_add(&values, isnan(value) ? 0 : weight * value);
		sum_add(&weights, weight);
	}
	return sum_value(values) / sum_value(weights);
}

int
class_metric_slopes(const ClassMetric *metric, const Reading *reading, Average average,
					Slopes *slopes, double *undefined_share)
{
	double value = class_metric(metric, reading, average);
	double weights = 0;
	int undefined = 0;

	*undefined_share = 0;
	if (metric->overall != NULL)
	{
		metric->slopes(reading, slopes);
		return 0;
	}
	if (average == AVERAGE_BINARY)
	{
		slopes[0] = (Slopes){0};
		slopes[1] = ratio_slopes(metric->of_class, metric->denominator, reading->classes[1], 1);
		return 0;
	}

	for (int k = 0; k < reading->matrix->class_count; k++)
		weights += class_weight(reading->classes[k], average, 1);
	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = reading->classes[k];
		double weight = class_weight(c, average, 1) / weights;
		double class_value = metric->of_class(c);

		slopes[k] = ratio_slopes(metric->of_class, metric->denominator, c, weight);
		if (weight > 0 && isnan(class_value))
		{
			*undefined_share = weight;
			undefined++;
		}
		else if (weight > 0 && average == AVERAGE_WEIGHTED)
		{
			/* A row of the class also adds to the class's weight. */
			slopes[k].influence.tp += (class_value - value) / weights;
			slopes[k].influence.fn += (class_value - value) / weights;
		}
	}
	return undefined;
}
