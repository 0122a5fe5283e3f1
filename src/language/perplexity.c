/*
 * perplexity.c
 *	  Cross-entropy and perplexity, pooled by token.
 */
#include "postgres.h"

#include "common/sums.h"

/* A model's own rounding can put the logarithm of a certain token this far above 0. */
#define MAX_LOG_PROB 1e-6

enum
{
	TOKENS = TOTAL_WEIGHT,
	NATS,
	SURPRISAL_SUMS
};

static double
checked_nats(double log_prob)
{
	if (unlikely(isnan(log_prob)))
		report_nan_score("log_prob");
	if (unlikely(log_prob > MAX_LOG_PROB))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("log_prob must not be positive, but is %s", show_number(log_prob)),
				errhint("Pass ln(p) for a probability, or -loss for a loss."));
	return log_prob < 0 ? -log_prob : 0;
}

static double
checked_tokens(double tokens)
{
	if (unlikely(!(tokens >= 0 && tokens <= MAX_EXACT_COUNT && is_whole(tokens))))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("tokens must be a whole number between 0 and %.0f, not %s", MAX_EXACT_COUNT,
					   show_number(tokens)),
				errhint("Pass a sequence's log-probability and then its length, as in "
						"perplexity(-mean_loss * tokens, tokens)."));
	return tokens;
}

static inline Datum
add_tokens(FunctionCallInfo fcinfo, double nats, double tokens)
{
	Sums *sums;

	if (tokens == 0)
		return skip_row(fcinfo);
	sums = sums_state(fcinfo, SURPRISAL_SUMS);
	sum_add(&sums->of[NATS], nats);
	sums_count(sums, TOKENS, tokens);
	PG_RETURN_POINTER(sums);
}

SQL_FUNCTION(metrics_token_step)
{
	if (PG_ARGISNULL(1))
		return skip_row(fcinfo);
	return add_tokens(fcinfo, checked_nats(PG_GETARG_FLOAT8(1)), 1);
}

SQL_FUNCTION(metrics_sequence_step)
{
	double nats;

	if (has_null_argument(fcinfo, 1))
		return skip_row(fcinfo);
	nats = checked_nats(PG_GETARG_FLOAT8(1));
	return add_tokens(fcinfo, nats, checked_tokens(PG_GETARG_FLOAT8(2)));
}

static double
cross_entropy(FunctionCallInfo fcinfo)
{
	return final_sum(fcinfo, NATS) / final_sum(fcinfo, TOKENS);
}

SQL_FUNCTION(metrics_cross_entropy_final)
{
	PG_RETURN_FLOAT8(cross_entropy(fcinfo));
}

SQL_FUNCTION(metrics_cross_entropy_bits_final)
{
	PG_RETURN_FLOAT8(cross_entropy(fcinfo) / M_LN2);
}

SQL_FUNCTION(metrics_perplexity_final)
{
	PG_RETURN_FLOAT8(exp2(cross_entropy(fcinfo) / M_LN2));
}
