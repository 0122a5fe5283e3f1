/*
 * chrf.c
 *	  chrF and chrF++ of a corpus or a sentence, as sacreBLEU computes them.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "language/chrf.h"
#include "language/corpus.h"
#include "language/ngrams.h"
#include "language/tokenizers.h"

#define MAX_WORD_ORDER 6
#define MAX_COUNTS (COUNTS_PER_ORDER * (CHARACTER_ORDERS + MAX_WORD_ORDER))
#define BETA_SQUARED 4

/* The counts of one order. The orders of characters come first, and then those of words. */
enum
{
	HYPOTHESIS_NGRAMS,
	REFERENCE_NGRAMS,
	MATCHES
};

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

static int
number_of_counts(int word_order)
{
	return COUNTS_PER_ORDER * (CHARACTER_ORDERS + word_order);
}

Tokens
chrf_characters(Text text)
{
	const CharClass *classes = classify_spaces(text);
	Tokens characters = {palloc(text.length * sizeof(uint32))};

	for (int i = 0; i < text.length; i++)
	{
		characters.ids[characters.count] = text.chars[i];
		characters.count += classes[i] != SEPARATES;
	}
	return characters;
}

/* Returns the end of the counts that it has written. */
static double *
count_overlap(Overlap overlap, int reference, double *counts)
{
	for (int order = 1; order <= overlap.orders; order++, counts += COUNTS_PER_ORDER)
	{
		int in_reference = ngram_count(overlap.tokens[reference], order);

		/* An order that the reference is too short for does not count against the hypothesis. */
		counts[HYPOTHESIS_NGRAMS] =
			in_reference > 0 ? ngram_count(overlap.tokens[HYPOTHESIS], order) : 0;
		counts[REFERENCE_NGRAMS] = in_reference;
		counts[MATCHES] = overlap.matches[reference].of_order[order];
	}
	return counts;
}

/* Rounding may take this past 1. */
static double
f_score(const double *counts, int word_order)
{
	double precision = 0;
	double recall = 0;
	int orders = 0;

	for (int i = 0; i < CHARACTER_ORDERS + word_order; i++, counts += COUNTS_PER_ORDER)
	{
		if (counts[HYPOTHESIS_NGRAMS] == 0)
			continue;
		precision += counts[MATCHES] / counts[HYPOTHESIS_NGRAMS];
		recall += counts[MATCHES] / counts[REFERENCE_NGRAMS];
		orders++;
	}
	if (precision == 0)
		return 0;

	precision /= orders;
	recall /= orders;
	return (1 + BETA_SQUARED) * precision * recall / (BETA_SQUARED * precision + recall);
}

double
chrf_score(const double *counts)
{
	return f_score(counts, 0);
}

/* The counts of the reference that scores best, the first on a tie. */
static void
count_best_reference(Overlap characters, Overlap words, int texts, double *best_counts)
{
	double best = -1;

	for (int i = FIRST_REFERENCE; i < texts; i++)
	{
		double counts[MAX_COUNTS];
		double percent;

		count_overlap(words, i, count_overlap(characters, i, counts));

		/* sacreBLEU compares percentages, and their rounding decides what is a tie. */
		percent = 100 * f_score(counts, words.orders);
		if (percent > best)
		{
			best = percent;
			memcpy(best_counts, counts, number_of_counts(words.orders) * sizeof(double));
		}
	}
}

void
count_chrf(const Tokens *characters, int texts, double *counts)
{
	count_best_reference(find_overlap(characters, texts, CHARACTER_ORDERS), (Overlap){0}, texts,
						 counts);
}

static int
word_order_argument(FunctionCallInfo fcinfo, int n)
{
	if (PG_GETARG_INT64(n) > MAX_WORD_ORDER)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("word_order must be between 0 and %d, not %lld", MAX_WORD_ORDER,
					   (long long) PG_GETARG_INT64(n)),
				errhint("Pass 0 for chrF, or 2 for chrF++."));
	return (int) count_argument(fcinfo, n, "word_order", 0, MAX_WORD_ORDER);
}

/* Counts the row (reference, hypothesis) from argument n on, unless it is skipped. */
static bool
count_row(FunctionCallInfo fcinfo, int n, ReferenceForm form, int word_order, double *counts)
{
	Segment segment = segment_arguments(fcinfo, n, form, "hypothesis", KEEP_CASE);
	Overlap words = {0};
	Tokens *characters;

	if (!has_reference(segment))
		return false;

	characters = palloc(segment.count * sizeof(Tokens));
	for (int i = 0; i < segment.count; i++)
		characters[i] = chrf_characters(segment.texts[i]);
	if (word_order > 0)
		words = find_overlap(segment_tokens(segment, tokenize_chrf), segment.count, word_order);
	count_best_reference(find_overlap(characters, segment.count, CHARACTER_ORDERS), words,
						 segment.count, counts);
	return true;
}

static Datum
chrf_result(const double *counts, int word_order)
{
	return Float8GetDatum(fmin(f_score(counts, word_order), 1));
}

static Datum
score_sentence(FunctionCallInfo fcinfo, ReferenceForm form)
{
	double counts[MAX_COUNTS] = {0};
	int word_order;

	if (PG_ARGISNULL(2))
		PG_RETURN_NULL();
	word_order = word_order_argument(fcinfo, 2);
	if (!count_row(fcinfo, 0, form, word_order, counts))
		PG_RETURN_NULL();
	return chrf_result(counts, word_order);
}

static Datum
add_row(FunctionCallInfo fcinfo, ReferenceForm form, int word_order)
{
	double counts[MAX_COUNTS];

	if (!count_row(fcinfo, 1, form, word_order, counts))
		return skip_row(fcinfo);
	return corpus_add(fcinfo, counts, number_of_counts(word_order), OPTION_WORD_ORDER, word_order);
}

static Datum
add_plain_row(FunctionCallInfo fcinfo, ReferenceForm form)
{
	return add_row(fcinfo, form, 0);
}

static Datum
add_row_with_option(FunctionCallInfo fcinfo, ReferenceForm form)
{
	if (PG_ARGISNULL(3))
		return skip_row(fcinfo);
	return add_row(fcinfo, form, word_order_argument(fcinfo, 3));
}

REFERENCE_FORMS(score_sentence, metrics_sentence_chrf_of_text, metrics_sentence_chrf_of_array)
REFERENCE_FORMS(add_plain_row, metrics_chrf_text_step, metrics_chrf_array_step)
REFERENCE_FORMS(add_row_with_option, metrics_chrf_text_option_step, metrics_chrf_array_option_step)

SQL_FUNCTION(metrics_chrf_final)
{
	const Sums *sums = (Sums *) PG_GETARG_POINTER(0);

	return chrf_result(corpus_counts(fcinfo), (int) sums->option_value);
}
