/*
 * rouge_lsum.h
 *	  The matches of rougeLsum, which compares two summaries line by line.
 */
#ifndef METRICS_ROUGE_LSUM_H
#define METRICS_ROUGE_LSUM_H

#include "language/ngrams.h"

/* The matching tokens of each reference, as matches of order 1. */
extern Matches *match_lines(const Words *words, const Tokens *tokens, int texts);

#endif
