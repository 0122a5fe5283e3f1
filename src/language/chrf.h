/*
 * chrf.h
 *	  The counts of chrF, and its formula.
 */
#ifndef METRICS_CHRF_H
#define METRICS_CHRF_H

#include "language/tokens.h"

#define CHARACTER_ORDERS 6
#define COUNTS_PER_ORDER 3

/* Without the orders of words that chrF++ adds. */
#define CHRF_COUNTS (COUNTS_PER_ORDER * CHARACTER_ORDERS)

/* The characters other than whitespace, as tokens. */
extern Tokens chrf_characters(Text text);

/* Takes the chrf_characters of each text of a segment. */
extern void count_chrf(const Tokens *characters, int texts, double *counts);

extern double chrf_score(const double *counts);

#endif
