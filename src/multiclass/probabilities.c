/*
 * probabilities.c
 *	  From parallel arrays of probabilities and classes to one class or one probability.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"

#include "common/arguments.h"
#include "common/arrays.h"

SQL_FUNCTION(metrics_predicted_class)
{
	Elements probabilities = array_argument(fcinfo, 0, "probabilities");
	Elements classes = array_argument(fcinfo, 1, "classes");
	double highest = 0;
	int likeliest = -1;

	check_parallel_arrays(&probabilities, &classes);
	for (int i = 0; i < probabilities.count; i++)
	{
		double probability;

		/* The missing probability might have been the highest. */
		if (probabilities.nulls[i])
			PG_RETURN_NULL();
		probability = checked_score(DatumGetFloat8(probabilities.values[i]), "probability");
		if (likeliest < 0 || probability > highest)
		{
			highest = probability;
			likeliest = i;
		}
	}

	if (likeliest < 0 || classes.nulls[likeliest])
		PG_RETURN_NULL();
	PG_RETURN_DATUM(
		datumCopy(classes.values[likeliest], classes.type->typbyval, classes.type->typlen));
}

SQL_FUNCTION(metrics_class_probability)
{
	Datum label = PG_GETARG_DATUM(0);
	Elements probabilities = array_argument(fcinfo, 1, "probabilities");
	Elements classes = array_argument(fcinfo, 2, "classes");
	TypeCacheEntry *type = lookup_type_cache(classes.type->type_id, TYPECACHE_EQ_OPR_FINFO);
	const char *shown;
	Oid output;
	bool is_varlena;

	check_parallel_arrays(&probabilities, &classes);
	if (!OidIsValid(type->eq_opr_finfo.fn_oid))
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("classes of type %s cannot be compared", format_type_be(type->type_id)),
				errhint("Cast them, as in label::text and classes::text[]."));

	for (int i = 0; i < classes.count; i++)
	{
		if (classes.nulls[i] ||
			!DatumGetBool(FunctionCall2Coll(&type->eq_opr_finfo, PG_GET_COLLATION(), label,
											classes.values[i])))
			continue;
		if (probabilities.nulls[i])
			PG_RETURN_NULL();
		PG_RETURN_FLOAT8(checked_score(DatumGetFloat8(probabilities.values[i]), "probability"));
	}

	/* A NULL here would drop the row from a log loss, and so improve it. */
	getTypeOutputInfo(type->type_id, &output, &is_varlena);
	shown = OidOutputFunctionCall(output, label);
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("label \"%s\" is not among the classes", show_text(shown, (int) strlen(shown))),
			errhint("To give it probability 0, write CASE WHEN label = ANY (classes) THEN "
					"class_probability(label, probabilities, classes) ELSE 0 END."));
}
