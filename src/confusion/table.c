/*
 * table.c
 *	  The table of class metrics, which serves their SQL functions, the reports and the intervals.
 */
#include "postgres.h"

#include "common/sum.h"
#include "confusion/table.h"

const char *const average_names[] = {"binary", "macro", "micro", "weighted", NULL};

const ClassMetric class_metrics[CLASS_METRICS] = {
	[METRIC_ACCURACY] = {"accuracy", 0, .overall = accuracy},
	[METRIC_ERROR_RATE] = {"error_rate", 0, .overall = error_rate},
	[METRIC_BALANCED_ACCURACY] = {"balanced_accuracy", 0, .overall = balanced_accuracy},
	[METRIC_MCC] = {"mcc", -1, .overall = mcc},
	[METRIC_COHEN_KAPPA] = {"cohen_kappa", -1, .overall = cohen_kappa},
	[METRIC_PRECISION_SCORE] = {"precision_score", 0, .of_class = precision_score,
								.has_average = true},
	[METRIC_RECALL] = {"recall", 0, .of_class = recall, .has_average = true},
	[METRIC_F1] = {"f1", 0, .of_class = f1, .has_average = true},
	[METRIC_JACCARD] = {"jaccard", 0, .of_class = jaccard, .has_average = true},
	[METRIC_SPECIFICITY] = {"specificity", 0, .of_class = specificity},
	[METRIC_NPV] = {"npv", 0, .of_class = npv},
	[METRIC_FALSE_POSITIVE_RATE] = {"false_positive_rate", 0, .of_class = false_positive_rate},
	[METRIC_FALSE_NEGATIVE_RATE] = {"false_negative_rate", 0, .of_class = false_negative_rate},
	[METRIC_FALSE_DISCOVERY_RATE] = {"false_discovery_rate", 0, .of_class = false_discovery_rate},
	[METRIC_PREVALENCE] = {"prevalence", 0, .of_class = prevalence},
	[METRIC_SELECTION_RATE] = {"selection_rate", 0, .of_class = selection_rate},
	[METRIC_YOUDEN_INDEX] = {"youden_index", -1, .of_class = youden_index},
};

static double
apply(const ClassMetric *metric, Counts c)
{
	return metric->of_class != NULL ? metric->of_class(c) : fbeta(c, metric->beta);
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
		double weight = average == AVERAGE_WEIGHTED ? (c.tp + c.fn) * scale : class_occurs(c);
		double value = apply(metric, c);

		/* As in scikit-learn, an undefined class counts 0. */
		sum_add(&values, isnan(value) ? 0 : weight * value);
		sum_add(&weights, weight);
	}
	return sum_value(values) / sum_value(weights);
}
