/*
 * bleu.h
 *	  The counts of BLEU, and its formula.
 */
#ifndef METRICS_BLEU_H
#define METRICS_BLEU_H

#include "language/tokens.h"

#define BLEU_ORDERS 4
#define BLEU_COUNTS (2 + 2 * BLEU_ORDERS)

/* A tokenizer is known by its position in these. */
#define DEFAULT_BLEU_TOKENIZER 0
extern const char *const bleu_tokenizer_names[];
extern const Tokenizer bleu_tokenizers[];

/* The argument must not be NULL. */
extern int bleu_tokenizer_argument(FunctionCallInfo fcinfo, int n);

extern void count_bleu(const Words *words, int texts, double *counts);

/* Of a corpus. Smoothing makes it depend on the size of the counts, so pass sums and not means. */
extern double bleu_score(const double *counts);

#endif
