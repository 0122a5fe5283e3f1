/*
 * answers.c
 *	  Exact match and token F1 of short answers, plain or with SQuAD's normalization.
 */
#include "postgres.h"

#include "language/ngrams.h"
#include "language/tokenizers.h"

/* The best score of the hypothesis against any of its references. */
typedef double (*AnswerMeasure)(const Tokens *tokens, int texts);

static double
exact_match(const Tokens *tokens, int texts)
{
	Tokens answer = tokens[HYPOTHESIS];

	for (int i = FIRST_REFERENCE; i < texts; i++)
	{
		if (tokens[i].count == answer.count &&
			memcmp(tokens[i].ids, answer.ids, answer.count * sizeof(uint32)) == 0)
			return 1;
	}
	return 0;
}

static double
token_f1(const Tokens *tokens, int texts)
{
	const Matches *matches = match_ngrams(tokens, texts, 1);
	double best = 0;

	for (int i = FIRST_REFERENCE; i < texts; i++)
	{
		int both_lengths = tokens[HYPOTHESIS].count + tokens[i].count;

		best = fmax(best, both_lengths == 0 ? 1 : 2.0 * matches[i].of_order[1] / both_lengths);
	}
	return best;
}

/* A NULL prediction is wrong even where an empty one would be right. */
static Datum
score_plain_answer(FunctionCallInfo fcinfo, ReferenceForm form, AnswerMeasure measure)
{
	Segment segment = segment_arguments(fcinfo, 0, form, "prediction", KEEP_CASE);

	if (!has_reference(segment))
		PG_RETURN_NULL();
	if (PG_ARGISNULL(1))
		PG_RETURN_FLOAT8(0);
	PG_RETURN_FLOAT8(measure(segment_tokens(segment, split_at_spaces), segment.count));
}

static Datum
score_squad_answer(FunctionCallInfo fcinfo, ReferenceForm form, AnswerMeasure measure)
{
	Segment segment;
	Tokens *tokens;
	int kept = FIRST_REFERENCE;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	segment = segment_arguments(fcinfo, 0, form, "prediction", LOWER_CASE);
	if (PG_ARGISNULL(1))
		PG_RETURN_FLOAT8(0);

	tokens = segment_tokens(segment, tokenize_squad);
	for (int i = FIRST_REFERENCE; i < segment.count; i++)
	{
		if (tokens[i].count > 0)
			tokens[kept++] = tokens[i];
	}

	/* With no reference that has a word, the question is unanswerable and silence is right. */
	if (kept == FIRST_REFERENCE)
		PG_RETURN_FLOAT8(tokens[HYPOTHESIS].count == 0);
	PG_RETURN_FLOAT8(measure(tokens, kept));
}

#define ANSWER_METRIC(score, measure, of_text, of_array)                                           \
	SQL_FUNCTION(of_text)                                                                          \
	{                                                                                              \
		return score(fcinfo, TEXT_REFERENCE, measure);                                             \
	}                                                                                              \
	SQL_FUNCTION(of_array)                                                                         \
	{                                                                                              \
		return score(fcinfo, ARRAY_REFERENCE, measure);                                            \
	}

ANSWER_METRIC(score_plain_answer, exact_match, metrics_exact_match_of_text,
			  metrics_exact_match_of_array)
ANSWER_METRIC(score_plain_answer, token_f1, metrics_token_f1_of_text, metrics_token_f1_of_array)
ANSWER_METRIC(score_squad_answer, exact_match, metrics_squad_exact_match_of_text,
			  metrics_squad_exact_match_of_array)
ANSWER_METRIC(score_squad_answer, token_f1, metrics_squad_f1_of_text, metrics_squad_f1_of_array)
