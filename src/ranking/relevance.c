/*
 * relevance.c
 *	  Reading a relevance of any boolean or number type.
 *
 * The argument is declared "any", since overloads for boolean and float8 would leave a bare NULL
 * or literal ambiguous.
 */
#include "postgres.h"

#include "catalog/pg_type_d.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "common/arguments.h"
#include "ranking/relevance.h"

/* The gains of as many rows as a bigint can count have a finite sum. */
#define MAX_RELEVANCE 1e280

static double
checked_gain(double relevance)
{
	if (unlikely(!isfinite(relevance) || relevance > MAX_RELEVANCE))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("relevance must be finite and at most %g, not %s", MAX_RELEVANCE,
					   show_number(relevance)),
				errhint("To treat it as unjudged, pass nullif(relevance, '%s').",
						show_number(relevance)));
	return relevance > 0 ? relevance : 0;
}

static double
literal_value(const char *literal)
{
	bool truth;

	if (parse_bool(literal, &truth))
		return truth;
	return DatumGetFloat8(DirectFunctionCall1(float8in, CStringGetDatum(literal)));
}

/* The base type of argument n, which is looked up once for each call site. */
static Oid
argument_type(FmgrInfo *function, int n)
{
	if (unlikely(function->fn_extra == NULL))
	{
		Oid base = getBaseType(get_fn_expr_argtype(function, n));

		function->fn_extra = MemoryContextAlloc(function->fn_mcxt, sizeof(Oid));
		*(Oid *) function->fn_extra = base;
	}
	return *(Oid *) function->fn_extra;
}

double
gain_argument(FunctionCallInfo fcinfo, int n)
{
	Datum value = PG_GETARG_DATUM(n);
	Oid type;

	if (PG_ARGISNULL(n))
		return 0;

	type = argument_type(fcinfo->flinfo, n);
	switch (type)
	{
		case BOOLOID:
			return DatumGetBool(value);
		case INT2OID:
			return Max(DatumGetInt16(value), 0);
		case INT4OID:
			return Max(DatumGetInt32(value), 0);
		case INT8OID:
			return (double) Max(DatumGetInt64(value), 0);
		case FLOAT4OID:
			return checked_gain(DatumGetFloat4(value));
		case FLOAT8OID:
			return checked_gain(DatumGetFloat8(value));
		case NUMERICOID:
			return checked_gain(DatumGetFloat8(DirectFunctionCall1(numeric_float8, value)));
		case UNKNOWNOID:
			return checked_gain(literal_value(DatumGetCString(value)));
		default:
			ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
					errmsg("relevance must be a boolean or a number, not %s", format_type_be(type)),
					errhint("Cast it, as in relevance::float8, or compare it, as in "
							"relevance = 'exact'."));
	}
}
