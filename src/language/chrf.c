/*
 * chrf.c
 *	  chrF and chrF++ of a corpus or a sentence, as sacreBLEU computes them.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "language/corpus.h"
#include "language/ngrams.h"
#include "language/tokenizers.h"

#define CHARACTER_ORDERS 6
#define MAX_WORD_ORDER 6
#define ALL_ORDERS (CHARACTER_ORDERS + MAX_WORD_ORDER)
#define BETA_SQUARED 4

/* Where chrF keeps its counts in a RowCounts: for each of these, the characters' orders come first.
 */
enum
{
	HYPOTHESIS_NGRAMS = 0,
	REFERENCE_NGRAMS = ALL_ORDERS,
	MATCHES = 2 * ALL_ORDERS,
	CHRF_COUNTS = 3 * ALL_ORDERS
};
StaticAssertDecl(CHRF_COUNTS <= MAX_CORPUS_COUNTS, "RowCounts must hold the counts of chrF");

/* A segment's n-grams of characters, or of words. */
typedef struct Overlap
{
	int orders;
	const Tokens *tokens;
	const Matches *matches;
} Overlap;

static Overlap
find_overlap(const Tokens *tokens, int texts, int orders)
{
	return (Overlap){orders, tokens, match_ngrams(tokens, texts, orders)};
}

/* The characters other than whitespace, as tokens. This uses the texts up. */
static Tokens *
segment_characters(Segment segment)
{
	Tokens *tokens = palloc(segment.count * sizeof(Tokens));

	for (int i = 0; i < segment.count; i++)
	{
		Text text = segment.texts[i];
		const CharClass *classes = classify_spaces(text);
		int kept = 0;

		for (int j = 0; j < text.length; j++)
		{
			text.chars[kept] = text.chars[j];
			kept += classes[j] != SEPARATES;
		}
		tokens[i] = (Tokens){text.chars, kept};
	}
	return tokens;
}

static void
count_overlap(Overlap overlap, int reference, double *counts)
{
	for (int i = 0; i < overlap.orders; i++)
	{
		int in_reference = ngram_count(overlap.tokens[reference], i + 1);

		/* An order that the reference is too short for does not count against the hypothesis. */
		counts[HYPOTHESIS_NGRAMS + i] =
			in_reference > 0 ? ngram_count(overlap.tokens[HYPOTHESIS], i + 1) : 0;
		counts[REFERENCE_NGRAMS + i] = in_reference;
		counts[MATCHES + i] = overlap.matches[reference].of_order[i + 1];
	}
}

static double
compute_chrf(const double *counts)
{
	double precision = 0;
	double recall = 0;
	int orders = 0;

	for (int i = 0; i < ALL_ORDERS; i++)
	{
		if (counts[HYPOTHESIS_NGRAMS + i] == 0)
			continue;
		precision += counts[MATCHES + i] / counts[HYPOTHESIS_NGRAMS + i];
		recall += counts[MATCHES + i] / counts[REFERENCE_NGRAMS + i];
		orders++;
	}
	if (precision == 0)
		return 0;

	precision /= orders;
	recall /= orders;
	return fmin((1 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall), 1);
}

/* The counts of the reference that scores best, the first on a tie. */
static void
count_best_reference(Segment segment, int word_order, double *best_counts)
{
	Overlap words = {0};
	Overlap characters;
	double best = -1;

	if (word_order > 0)
		words = find_overlap(segment_tokens(segment, tokenize_chrf), segment.count, word_order);
	characters = find_overlap(segment_characters(segment), segment.count, CHARACTER_ORDERS);

	for (int i = FIRST_REFERENCE; i < segment.count; i++)
	{
		double counts[CHRF_COUNTS] = {0};
		double percent;

		count_overlap(characters, i, counts);
		count_overlap(words, i, counts + CHARACTER_ORDERS);

		/* sacreBLEU compares percentages, and their rounding decides what is a tie. */
		percent = 100 * compute_chrf(counts);
		if (percent > best)
		{
			best = percent;
			memcpy(best_counts, counts, sizeof(counts));
		}
	}
}

/* Counts the row (reference, hypothesis [, word_order]) from argument n on, unless it is skipped.
 */
static bool
count_row(FunctionCallInfo fcinfo, int n, RowCounts *row)
{
	int word_order = 0;
	Segment segment;

	if (has_null_argument(fcinfo, n + 2))
		return false;
	if (PG_NARGS() > n + 2)
		word_order = (int) count_argument(fcinfo, n + 2, "word_order", 0, MAX_WORD_ORDER);

	segment = segment_arguments(fcinfo, n, "hypothesis", KEEP_CASE);
	if (!has_reference(segment))
		return false;

	*row = (RowCounts){OPTION_WORD_ORDER, word_order, CHRF_COUNTS};
	count_best_reference(segment, word_order, row->counts);
	return true;
}

SQL_FUNCTION(metrics_sentence_chrf)
{
	RowCounts row;

	if (!count_row(fcinfo, 0, &row))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(compute_chrf(row.counts));
}

SQL_FUNCTION(metrics_chrf_step)
{
	RowCounts row;

	return count_row(fcinfo, 1, &row) ? corpus_add(fcinfo, &row) : skip_row(fcinfo);
}

SQL_FUNCTION(metrics_chrf_final)
{
	PG_RETURN_FLOAT8(compute_chrf(corpus_counts(fcinfo)));
}
