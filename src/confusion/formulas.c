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

/* Counts are scaled to the middle of the exponent's range, which leaves most room below. */
static double
agreement_scale(const Reading *reading)
{
	return fmin(unit_scale(reading->total) * 0x1p500, 0x1p1023);
}

static inline Counts
scaled(Counts c, double factor)
{
	return (Counts){c.tp * factor, c.fp * factor, c.fn * factor, c.tn * factor};
}

static Agreement
agreement(const Reading *reading)
{
	double scale = agreement_scale(reading);
	Sum covariance = {0};
	Sum actual = {0};
	Sum predicted = {0};
	Sum chance = {0};

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = scaled(reading->classes[k], scale);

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

/* A row pulls a ratio towards the value that it would have alone, by its share. */
Slopes
ratio_slopes(double (*formula)(Counts c), Counts denominator, Counts c, double weight)
{
	double value = formula(c);
	Counts share = scaled(denominator, weight / (denominator.tp * c.tp + denominator.fp * c.fp +
												 denominator.fn * c.fn + denominator.tn * c.tn));

	if (isnan(value))
		return (Slopes){0};
	return (Slopes){{share.tp > 0 ? share.tp * (formula((Counts){.tp = 1}) - value) : 0,
					 share.fp > 0 ? share.fp * (formula((Counts){.fp = 1}) - value) : 0,
					 share.fn > 0 ? share.fn * (formula((Counts){.fn = 1}) - value) : 0,
					 share.tn > 0 ? share.tn * (formula((Counts){.tn = 1}) - value) : 0},
					share};
}

void
accuracy_slopes(const Reading *reading, Slopes *slopes)
{
	Slopes pooled = ratio_slopes(recall, (Counts){.tp = 1, .fn = 1}, pooled_counts(reading), 1);

	for (int k = 0; k < reading->matrix->class_count; k++)
		slopes[k] = pooled;
}

void
balanced_accuracy_slopes(const Reading *reading, Slopes *slopes)
{
	int classes = 0;

	for (int k = 0; k < reading->matrix->class_count; k++)
		classes += !isnan(recall(reading->classes[k]));
	for (int k = 0; k < reading->matrix->class_count; k++)
		slopes[k] =
			ratio_slopes(recall, (Counts){.tp = 1, .fn = 1}, reading->classes[k], 1.0 / classes);
}

/*
 * The slopes of value = covariance / denominator, given the gradient of the denominator's
 * logarithm. The denominator is of the second degree in the counts, so the shares are half of that.
 */
static Slopes
agreement_slopes(Counts c, double value, double denominator, Counts growth, double scale)
{
	Counts influence = {
		c.tn / denominator - value * growth.tp, -c.fn / denominator - value * growth.fp,
		-c.fp / denominator - value * growth.fn, c.tp / denominator - value * growth.tn};

	return (Slopes){scaled(influence, scale), scaled(growth, scale / 2)};
}

void
mcc_slopes(const Reading *reading, Slopes *slopes)
{
	Agreement a = agreement(reading);
	double scale = agreement_scale(reading);
	double denominator = sqrt(a.actual_variance) * sqrt(a.predicted_variance);
	double value = mcc(reading);

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = scaled(reading->classes[k], scale);
		double if_actual = (c.fp + c.tn) / a.actual_variance / 2;
		double if_not_actual = (c.tp + c.fn) / a.actual_variance / 2;
		double if_predicted = (c.fn + c.tn) / a.predicted_variance / 2;
		double if_not_predicted = (c.tp + c.fp) / a.predicted_variance / 2;
		Counts growth = {if_actual + if_predicted, if_not_actual + if_predicted,
						 if_actual + if_not_predicted, if_not_actual + if_not_predicted};

		slopes[k] = agreement_slopes(c, value, denominator, growth, scale);
	}
}

void
cohen_kappa_slopes(const Reading *reading, Slopes *slopes)
{
	Agreement a = agreement(reading);
	double scale = agreement_scale(reading);

	for (int k = 0; k < reading->matrix->class_count; k++)
	{
		Counts c = scaled(reading->classes[k], scale);
		double if_actual = (c.fn + c.tn) / a.chance_disagreement;
		double if_not_predicted = (c.tp + c.fn) / a.chance_disagreement;
		Counts growth = {if_actual, 0, if_actual + if_not_predicted, if_not_predicted};

		slopes[k] = agreement_slopes(c, a.covariance / a.chance_disagreement, a.chance_disagreement,
									 growth, scale);
	}
}
