/*
 * formulas.c
 *	  Metrics of a confusion matrix. Each gives NaN where it is undefined.
 */
#include "postgres.h"

#include "common/sum.h"
#include "confusion/formulas.h"

double
precision_score(Counts c)
{
	return c.tp / (c.tp + c.fp);
}

double
recall(Counts c)
{
	return c.tp / (c.tp + c.fn);
}

double
f1(Counts c)
{
	return 2 * c.tp / (2 * c.tp + c.fp + c.fn);
}

/* The definition divided by the larger of 1 and beta squared, so that nothing overflows. */
double
fbeta(Counts c, double beta)
{
	double fp_weight = beta > 1 ? 1 / (beta * beta) : 1;
	double fn_weight = beta > 1 ? 1 : beta * beta;
	double hits = (fp_weight + fn_weight) * c.tp;

	/* A weight may have underflowed to 0, but only a beta of 0 or infinity really drops a term. */
	if (c.tp == 0)
		return (c.fp > 0 && !isinf(beta)) || (c.fn > 0 && beta > 0) ? 0 : NAN;
	return hits / (hits + fp_weight * c.fp + fn_weight * c.fn);
}

double
jaccard(Counts c)
{
	return c.tp / (c.tp + c.fp + c.fn);
}

double
specificity(Counts c)
{
	return c.tn / (c.tn + c.fp);
}

double
npv(Counts c)
{
	return c.tn / (c.tn + c.fn);
}

double
false_positive_rate(Counts c)
{
	return c.fp / (c.fp + c.tn);
}

double
false_negative_rate(Counts c)
{
	return c.fn / (c.fn + c.tp);
}

double
false_discovery_rate(Counts c)
{
	return c.fp / (c.fp + c.tp);
}

double
prevalence(Counts c)
{
	return (c.tp + c.fn) / ((c.tp + c.fn) + (c.fp + c.tn));
}

double
selection_rate(Counts c)
{
	return (c.tp + c.fp) / ((c.tp + c.fp) + (c.fn + c.tn));
}

double
youden_index(Counts c)
{
	return recall(c) - false_positive_rate(c);
}

Counts
pooled_counts(const Reading *reading)
{
	Sum hits = {0};
	Sum errors = {0};

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		sum_add(&hits, reading->classes[k].tp);
		sum_add(&errors, reading->classes[k].fn);
	}
	return (Counts){.tp = sum_value(hits), .fp = sum_value(errors), .fn = sum_value(errors)};
}

double
accuracy(const Reading *reading)
{
	return recall(pooled_counts(reading));
}

double
error_rate(const Reading *reading)
{
	return false_negative_rate(pooled_counts(reading));
}

/* As in scikit-learn, a class that is only ever predicted is left out. */
double
balanced_accuracy(const Reading *reading)
{
	Sum recalls = {0};
	int classes = 0;

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		double class_recall = recall(reading->classes[k]);

		if (isnan(class_recall))
			continue;
		sum_add(&recalls, class_recall);
		classes++;
	}
	return sum_value(recalls) / classes;
}

/*
 * The terms of MCC and kappa, all on one arbitrary scale. Summed class by class they equal the
 * textbook's differences of squared totals, without cancelling when one class dwarfs the others.
 */
typedef struct Agreement
{
	double covariance;
	double actual_variance;
	double predicted_variance;
	double chance_disagreement;
} Agreement;

static Agreement
agreement(const Reading *reading)
{
	/* Counts are scaled to the middle of the exponent's range, which leaves most room below. */
	double scale = fmin(unit_scale(reading->total) * 0x1p500, 0x1p1023);
	Sum covariance = {0};
	Sum actual = {0};
	Sum predicted = {0};
	Sum chance = {0};

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = reading->classes[k];

		c = (Counts){c.tp * scale, c.fp * scale, c.fn * scale, c.tn * scale};
		sum_add(&covariance, difference_of_products(c.tp, c.tn, c.fp, c.fn));
		sum_add(&actual, (c.tp + c.fn) * (c.fp + c.tn));
		sum_add(&predicted, (c.tp + c.fp) * (c.fn + c.tn));
		sum_add(&chance, (c.tp + c.fn) * (c.fn + c.tn));
	}
	return (Agreement){sum_value(covariance), sum_value(actual), sum_value(predicted),
					   sum_value(chance)};
}

double
mcc(const Reading *reading)
{
	Agreement a = agreement(reading);
	double scale = unit_scale(sqrt(a.actual_variance) * sqrt(a.predicted_variance));

	return a.covariance * scale /
		   sqrt((a.actual_variance * scale) * (a.predicted_variance * scale));
}

double
cohen_kappa(const Reading *reading)
{
	Agreement a = agreement(reading);

	return a.covariance / a.chance_disagreement;
}
