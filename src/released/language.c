/*
 * language.c
 *	  The symbols of version 0.1.0 for the text metrics, each of which took both forms of reference.
 */
#include "postgres.h"

#include "catalog/pg_type_d.h"

#include "released/released.h"

static Datum
by_reference(FunctionCallInfo fcinfo, int n, PGFunction of_text, PGFunction of_array)
{
	Oid type = get_fn_expr_argtype(fcinfo->flinfo, n);

	if (type != TEXTOID && type != TEXTARRAYOID)
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("could not determine the type of the reference"),
				errhint("Run ALTER EXTENSION metrics UPDATE."));
	return type == TEXTOID ? of_text(fcinfo) : of_array(fcinfo);
}

#define SPLIT_FUNCTION(released, of_text, of_array)                                                \
	SQL_FUNCTION(released)                                                                         \
	{                                                                                              \
		extern PGDLLEXPORT Datum of_text(PG_FUNCTION_ARGS);                                        \
		extern PGDLLEXPORT Datum of_array(PG_FUNCTION_ARGS);                                       \
                                                                                                   \
		return by_reference(fcinfo, 0, of_text, of_array);                                         \
	}

/* A transition function also served the aggregates with and without an option. */
#define SPLIT_STEP(released, text, array, text_with_option, array_with_option)                     \
	SQL_FUNCTION(released)                                                                         \
	{                                                                                              \
		extern PGDLLEXPORT Datum text(PG_FUNCTION_ARGS);                                           \
		extern PGDLLEXPORT Datum array(PG_FUNCTION_ARGS);                                          \
		extern PGDLLEXPORT Datum text_with_option(PG_FUNCTION_ARGS);                               \
		extern PGDLLEXPORT Datum array_with_option(PG_FUNCTION_ARGS);                              \
                                                                                                   \
		return PG_NARGS() == 3 ? by_reference(fcinfo, 1, text, array)                              \
							   : by_reference(fcinfo, 1, text_with_option, array_with_option);     \
	}

SPLIT_FUNCTION(metrics_exact_match, metrics_exact_match_of_text, metrics_exact_match_of_array)
SPLIT_FUNCTION(metrics_token_f1, metrics_token_f1_of_text, metrics_token_f1_of_array)
SPLIT_FUNCTION(metrics_squad_exact_match, metrics_squad_exact_match_of_text,
			   metrics_squad_exact_match_of_array)
SPLIT_FUNCTION(metrics_squad_f1, metrics_squad_f1_of_text, metrics_squad_f1_of_array)
SPLIT_FUNCTION(metrics_rouge, metrics_rouge_of_text, metrics_rouge_of_array)
SPLIT_FUNCTION(metrics_sentence_bleu, metrics_sentence_bleu_of_text, metrics_sentence_bleu_of_array)
SPLIT_FUNCTION(metrics_sentence_chrf, metrics_sentence_chrf_of_text, metrics_sentence_chrf_of_array)

SPLIT_STEP(metrics_bleu_step, metrics_bleu_text_step, metrics_bleu_array_step,
		   metrics_bleu_text_option_step, metrics_bleu_array_option_step)
SPLIT_STEP(metrics_chrf_step, metrics_chrf_text_step, metrics_chrf_array_step,
		   metrics_chrf_text_option_step, metrics_chrf_array_option_step)
