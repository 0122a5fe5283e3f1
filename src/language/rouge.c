/*
 * rouge.c
 *	  ROUGE-N, ROUGE-L and ROUGE-Lsum, as the rouge-score package computes them.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/arguments.h"
#include "language/lcs.h"
#include "language/porter.h"
#include "language/rouge_lsum.h"
#include "language/tokenizers.h"

#define MIN_STEMMED_LENGTH 4

/* The variants below ROUGE_L count n-grams, of an order one above their number. */
enum
{
	ROUGE_L = MAX_NGRAM_ORDER,
	ROUGE_LSUM
};
static const char *const variant_names[] = {"rouge1", "rouge2", "rouge3",	 "rouge4",
											"rouge5", "rouge6", "rouge7",	 "rouge8",
											"rouge9", "rougeL", "rougeLsum", NULL};

enum
{
	PRECISION,
	RECALL,
	F1
};
static const char *const measure_names[] = {"precision", "recall", "f1", NULL};

static const char *const tokenizer_names[] = {"unicode", "ascii", "none", NULL};
static const Tokenizer tokenizers[] = {tokenize_unicode, tokenize_ascii, split_at_spaces};

static void
stem_words(Text text, Words words)
{
	for (int i = 0; i < words.count; i++)
	{
		Span *span = &words.spans[i];
		Text word = {text.chars + span->start, span->end - span->start};

		CHECK_FOR_INTERRUPTS();
		if (word.length >= MIN_STEMMED_LENGTH)
			span->end = span->start + porter_stem(word).length;
	}
}

/* The length of each reference's longest common subsequence, as matches of order 1. */
static Matches *
match_subsequences(const Tokens *tokens, int texts)
{
	LcsWorkspace workspace = lcs_workspace(tokens[HYPOTHESIS]);
	Matches *matches = palloc0(texts * sizeof(Matches));

	for (int i = FIRST_REFERENCE; i < texts; i++)
		matches[i].of_order[1] = lcs_length(workspace, tokens[i], tokens[HYPOTHESIS]);
	return matches;
}

/* A measure of the reference with the best F1, which is rounded as the package rounds it. */
static double
rouge(const Words *words, int texts, int variant, int measure)
{
	const Tokens *tokens = number_words(words, texts);
	int order = variant < ROUGE_L ? variant + 1 : 1;
	double best[] = {[PRECISION] = 0, [RECALL] = 0, [F1] = 0};
	const Matches *matches;

	if (variant == ROUGE_L)
		matches = match_subsequences(tokens, texts);
	else if (variant == ROUGE_LSUM)
		matches = match_lines(words, tokens, texts);
	else
		matches = match_ngrams(tokens, texts, order);

	for (int i = FIRST_REFERENCE; i < texts; i++)
	{
		double shared = matches[i].of_order[order];
		double precision = shared / ngram_count(tokens[HYPOTHESIS], order);
		double recall = shared / ngram_count(tokens[i], order);
		double f1 = 2 * precision * recall / (precision + recall);

		if (shared > 0 && f1 > best[F1])
		{
			best[PRECISION] = precision;
			best[RECALL] = recall;
			best[F1] = f1;
		}
	}
	return best[measure];
}

/* (reference, prediction, variant, measure, stem, tokenizer) */
static Datum
score_row(FunctionCallInfo fcinfo, ReferenceForm form)
{
	int variant;
	int measure;
	Tokenizer tokenizer;
	Segment segment;
	Words *words;

	if (has_null_argument(fcinfo, 2))
		PG_RETURN_NULL();
	variant = option_argument(fcinfo, 2, "variant", variant_names);
	measure = option_argument(fcinfo, 3, "measure", measure_names);
	tokenizer = tokenizers[option_argument(fcinfo, 5, "tokenizer", tokenizer_names)];

	segment = segment_arguments(fcinfo, 0, form, "prediction", LOWER_CASE);
	if (!has_reference(segment))
		PG_RETURN_NULL();

	words = segment_words(segment, tokenizer);
	if (PG_GETARG_BOOL(4))
	{
		for (int i = 0; i < segment.count; i++)
			stem_words(segment.texts[i], words[i]);
	}
	PG_RETURN_FLOAT8(rouge(words, segment.count, variant, measure));
}

REFERENCE_FORMS(score_row, metrics_rouge_of_text, metrics_rouge_of_array)
