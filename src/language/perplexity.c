/*
 * perplexity.c
 *	  Cross-entropy and perplexity, pooled by token.
 */
#include "postgres.h"

#include "libpq/pqformat.h"

#include "common/arguments.h"
#include "common/sum.h"

/* A model's own rounding can put the logarithm of a certain token this far above 0. */
#define MAX_LOG_PROB 1e-6

typedef struct Surprisal
{
	Sum nats;
	double tokens;
} Surprisal;

/* A token of probability 0 makes the sum infinite, and its correction NaN. */
static double
total_nats(const Surprisal *surprisal)
{
	return isinf(surprisal->nats.high) ? INFINITY : sum_value(surprisal->nats);
}

/* Adds to the state of a transition or combine call. */
static inline Datum
merge_surprisal(FunctionCallInfo fcinfo, const Surprisal *more)
{
	Surprisal *state = STATE_ARGUMENT(Surprisal, 0);

	if (more != NULL && more->tokens > 0)
	{
		if (state == NULL)
			state = MemoryContextAllocZero(aggregate_context(fcinfo), sizeof(Surprisal));
		sum_merge(&state->nats, more->nats);
		state->tokens += more->tokens;
	}
	return state_result(fcinfo, state);
}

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

/* (state, log_prob [, tokens]) */
SQL_FUNCTION(surprisal_add)
{
	Surprisal row = {0};

	if (!has_null_argument(fcinfo, 1))
	{
		row.nats.high = checked_nats(PG_GETARG_FLOAT8(1));
		row.tokens = PG_NARGS() > 2 ? checked_tokens(PG_GETARG_FLOAT8(2)) : 1;
	}
	return merge_surprisal(fcinfo, &row);
}

SQL_FUNCTION(surprisal_combine)
{
	return merge_surprisal(fcinfo, STATE_ARGUMENT(Surprisal, 1));
}

SQL_FUNCTION(surprisal_serialize)
{
	const Surprisal *state = (Surprisal *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendfloat8(&buffer, total_nats(state));
	pq_sendfloat8(&buffer, state->tokens);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(surprisal_deserialize)
{
	bytea *bytes = PG_GETARG_BYTEA_PP(0);
	StringInfoData buffer = {.data = VARDATA_ANY(bytes), .len = (int) VARSIZE_ANY_EXHDR(bytes)};
	Surprisal *state = palloc0(sizeof(Surprisal));

	state->nats.high = pq_getmsgfloat8(&buffer);
	state->tokens = pq_getmsgfloat8(&buffer);
	PG_RETURN_POINTER(state);
}

static double
cross_entropy(const Surprisal *surprisal)
{
	return total_nats(surprisal) / surprisal->tokens;
}

SQL_FUNCTION(cross_entropy_final)
{
	PG_RETURN_FLOAT8(cross_entropy((Surprisal *) PG_GETARG_POINTER(0)));
}

SQL_FUNCTION(cross_entropy_bits_final)
{
	PG_RETURN_FLOAT8(cross_entropy((Surprisal *) PG_GETARG_POINTER(0)) / M_LN2);
}

SQL_FUNCTION(perplexity_final)
{
	PG_RETURN_FLOAT8(exp2(cross_entropy((Surprisal *) PG_GETARG_POINTER(0)) / M_LN2));
}
