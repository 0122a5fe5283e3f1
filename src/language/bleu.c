/*
 * bleu.c
 *	  BLEU of a corpus or a sentence, as sacreBLEU computes it with its default smoothing.
 */
#include "postgres.h"

#include "utils/array.h"

#include "common/arguments.h"
#include "common/rows.h"
#include "language/corpus.h"
#include "language/ngrams.h"
#include "language/tokenizers.h"

#define BLEU_ORDERS 4

/* Where BLEU keeps its counts in a RowCounts. */
enum
{
	HYPOTHESIS_LENGTH,
	REFERENCE_LENGTH,
	NGRAMS,
	MATCHES = NGRAMS + BLEU_ORDERS,
	BLEU_COUNTS = MATCHES + BLEU_ORDERS
};

typedef struct Bleu
{
	double score;
	double precisions[BLEU_ORDERS];
	double brevity_penalty;
} Bleu;

/* The first is the default. */
static const char *const tokenizer_names[] = {"13a", "intl", "zh", "char", "none", NULL};
static const Tokenizer tokenizers[] = {tokenize_13a, tokenize_intl, tokenize_zh, tokenize_char,
									   split_at_spaces};

/* The length of the reference that is closest to the hypothesis's, the shorter on a tie. */
static int
closest_length(const Tokens *tokens, int texts)
{
	int target = tokens[HYPOTHESIS].count;
	int closest = tokens[FIRST_REFERENCE].count;

	for (int i = FIRST_REFERENCE + 1; i < texts; i++)
	{
		int length = tokens[i].count;
		int nearer_by = abs(closest - target) - abs(length - target);

		if (nearer_by > 0 || (nearer_by == 0 && length < closest))
			closest = length;
	}
	return closest;
}

static void
count_segment(Segment segment, Tokenizer tokenizer, double *counts)
{
	const Tokens *tokens = segment_tokens(segment, tokenizer);
	const Matches *matches = match_ngrams(tokens, segment.count, BLEU_ORDERS);

	counts[HYPOTHESIS_LENGTH] = tokens[HYPOTHESIS].count;
	counts[REFERENCE_LENGTH] = closest_length(tokens, segment.count);
	for (int i = 0; i < BLEU_ORDERS; i++)
	{
		counts[NGRAMS + i] = ngram_count(tokens[HYPOTHESIS], i + 1);
		counts[MATCHES + i] = matches[HYPOTHESIS].of_order[i + 1];
	}
}

/* A hypothesis too short for some order scores 0, unless "effective_order" leaves that one out. */
static Bleu
compute_bleu(const double *counts, bool effective_order)
{
	double length = counts[HYPOTHESIS_LENGTH];
	double reference_length = counts[REFERENCE_LENGTH];
	Bleu bleu = {.brevity_penalty = 1};
	double smoothed_matches = 1;
	double log_sum = 0;
	int orders = 0;

	if (length < reference_length)
		bleu.brevity_penalty = length > 0 ? exp(1 - reference_length / length) : 0;
	if (counts[MATCHES] == 0)
		return bleu;

	for (; orders < BLEU_ORDERS && counts[NGRAMS + orders] > 0; orders++)
	{
		double matches = counts[MATCHES + orders];

		/* The first order without a match counts half of one, the next a quarter, and so on. */
		if (matches == 0)
			matches = smoothed_matches /= 2;
		bleu.precisions[orders] = matches / counts[NGRAMS + orders];
		log_sum += log(bleu.precisions[orders]);
	}
	if (orders == BLEU_ORDERS || effective_order)
		bleu.score = bleu.brevity_penalty * exp(log_sum / orders);
	return bleu;
}

/* Counts the row (reference, hypothesis [, tokenizer]) from argument n on, unless it is skipped. */
static bool
count_row(FunctionCallInfo fcinfo, int n, RowCounts *row)
{
	int tokenizer = 0;
	Segment segment;

	if (has_null_argument(fcinfo, n + 2))
		return false;
	if (PG_NARGS() > n + 2)
		tokenizer = option_argument(fcinfo, n + 2, "tokenizer", tokenizer_names);

	segment = segment_arguments(fcinfo, n, "hypothesis", KEEP_CASE);
	if (!has_reference(segment))
		return false;

	*row = (RowCounts){OPTION_TOKENIZER, option_word(tokenizer_names[tokenizer]), BLEU_COUNTS};
	count_segment(segment, tokenizers[tokenizer], row->counts);
	return true;
}

SQL_FUNCTION(metrics_sentence_bleu)
{
	RowCounts row;

	if (!count_row(fcinfo, 0, &row))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(compute_bleu(row.counts, true).score);
}

SQL_FUNCTION(metrics_bleu_step)
{
	RowCounts row;

	return count_row(fcinfo, 1, &row) ? corpus_add(fcinfo, &row) : skip_row(fcinfo);
}

SQL_FUNCTION(metrics_bleu_final)
{
	PG_RETURN_FLOAT8(compute_bleu(corpus_counts(fcinfo), false).score);
}

SQL_FUNCTION(metrics_bleu_report_final)
{
	const double *counts = corpus_counts(fcinfo);
	Bleu bleu = compute_bleu(counts, false);
	Datum precisions[BLEU_ORDERS];
	Row row = {0};

	for (int i = 0; i < BLEU_ORDERS; i++)
		precisions[i] = Float8GetDatum(bleu.precisions[i]);

	row_add_number(&row, bleu.score);
	row_add(&row, FLOAT8ARRAYOID,
			PointerGetDatum(construct_array(precisions, BLEU_ORDERS, FLOAT8OID, sizeof(float8),
											FLOAT8PASSBYVAL, TYPALIGN_DOUBLE)));
	row_add_number(&row, bleu.brevity_penalty);
	row_add_number(&row, counts[HYPOTHESIS_LENGTH]);
	row_add_number(&row, counts[REFERENCE_LENGTH]);
	return row_result(fcinfo, &row);
}
