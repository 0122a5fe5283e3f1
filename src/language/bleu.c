/*
 * bleu.c
 *	  BLEU of a corpus or a sentence, as sacreBLEU computes it with its default smoothing.
 */
#include "postgres.h"

#include "utils/array.h"

#include "common/arguments.h"
#include "common/rows.h"
#include "language/bleu.h"
#include "language/corpus.h"
#include "language/ngrams.h"
#include "language/tokenizers.h"

/* The order of the counts. */
enum
{
	HYPOTHESIS_LENGTH,
	REFERENCE_LENGTH,
	NGRAMS,
	MATCHES = NGRAMS + BLEU_ORDERS
};
StaticAssertDecl(MATCHES + BLEU_ORDERS == BLEU_COUNTS, "BLEU_COUNTS must be their number");

typedef struct Bleu
{
	double score;
	double precisions[BLEU_ORDERS];
	double brevity_penalty;
} Bleu;

const char *const bleu_tokenizer_names[] = {"13a", "intl", "zh", "char", "none", NULL};
const Tokenizer bleu_tokenizers[] = {tokenize_13a, tokenize_intl, tokenize_zh, tokenize_char,
									 split_at_spaces};

int
bleu_tokenizer_argument(FunctionCallInfo fcinfo, int n)
{
	return option_argument(fcinfo, n, "tokenizer", bleu_tokenizer_names);
}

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

void
count_bleu(const Words *words, int texts, double *counts)
{
	const Tokens *tokens = number_words(words, texts);
	const Matches *matches = match_ngrams(tokens, texts, BLEU_ORDERS);

	counts[HYPOTHESIS_LENGTH] = tokens[HYPOTHESIS].count;
	counts[REFERENCE_LENGTH] = closest_length(tokens, texts);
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

double
bleu_score(const double *counts)
{
	return compute_bleu(counts, false).score;
}

/* Counts the row (reference, hypothesis) from argument n on, unless it is skipped. */
static bool
count_row(FunctionCallInfo fcinfo, int n, ReferenceForm form, int tokenizer, double *counts)
{
	Segment segment = segment_arguments(fcinfo, n, form, "hypothesis", KEEP_CASE);

	if (has_reference(segment))
		count_bleu(segment_words(segment, bleu_tokenizers[tokenizer]), segment.count, counts);
	return has_reference(segment);
}

static Datum
score_sentence(FunctionCallInfo fcinfo, ReferenceForm form)
{
	double counts[BLEU_COUNTS];

	if (PG_ARGISNULL(2) || !count_row(fcinfo, 0, form, bleu_tokenizer_argument(fcinfo, 2), counts))
		PG_RETURN_NULL();
	PG_RETURN_FLOAT8(compute_bleu(counts, true).score);
}

static Datum
add_row(FunctionCallInfo fcinfo, ReferenceForm form, int tokenizer)
{
	double counts[BLEU_COUNTS];

	if (!count_row(fcinfo, 1, form, tokenizer, counts))
		return skip_row(fcinfo);
	return corpus_add(fcinfo, counts, BLEU_COUNTS, OPTION_TOKENIZER,
					  option_word(bleu_tokenizer_names[tokenizer]));
}

static Datum
add_plain_row(FunctionCallInfo fcinfo, ReferenceForm form)
{
	return add_row(fcinfo, form, DEFAULT_BLEU_TOKENIZER);
}

static Datum
add_row_with_option(FunctionCallInfo fcinfo, ReferenceForm form)
{
	if (PG_ARGISNULL(3))
		return skip_row(fcinfo);
	return add_row(fcinfo, form, bleu_tokenizer_argument(fcinfo, 3));
}

REFERENCE_FORMS(score_sentence, metrics_sentence_bleu_of_text, metrics_sentence_bleu_of_array)
REFERENCE_FORMS(add_plain_row, metrics_bleu_text_step, metrics_bleu_array_step)
REFERENCE_FORMS(add_row_with_option, metrics_bleu_text_option_step, metrics_bleu_array_option_step)

SQL_FUNCTION(metrics_bleu_final)
{
	PG_RETURN_FLOAT8(bleu_score(corpus_counts(fcinfo)));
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
