/*
 * normal.h
 *	  The standard normal distribution, for intervals and tests.
 */
#ifndef METRICS_NORMAL_H
#define METRICS_NORMAL_H

#define DEFAULT_LEVEL 0.95

/* The probability of a value at least as far from 0 as z. */
extern double two_sided_p_value(double z);

/* The z for which -z to z has the probability "level", which lies strictly between 0 and 1. */
extern double critical_value(double level);

/* Refuses a count that is not whole: intervals and tests take a weight as copies of its row. */
extern void check_whole_count(double count, const char *argument);
extern void report_fractional_count(const char *argument, const char *shown)
	__attribute__((noreturn));

#endif
