/*
 * error_rates.h
 *	  The counts of the word error rate, and its formula.
 */
#ifndef METRICS_ERROR_RATES_H
#define METRICS_ERROR_RATES_H

#include "language/tokens.h"

#define ERROR_RATE_COUNTS 2

/* Counts the hypothesis against the first reference. */
extern void count_word_errors(const Words *words, double *counts);

/* NaN if the references are empty. */
extern double error_rate_score(const double *counts);

#endif
