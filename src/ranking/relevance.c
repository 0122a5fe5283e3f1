/*
 * relevance.c
 *	  Reading a relevance of any boolean or number type.
 *
 * Citus ships only exactly typed aggregates, so a call resolves to the one for boolean or float8. A
 * bare NULL or literal would be ambiguous between those, and goes to the one for text. The one for
 * "any" serves the views of version 0.1.0, and refuses all other types.
 */
#include "postgres.h"

#include "catalog/pg_type_d.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "common/arguments.h"
#include "common/label.h"
#include "ranking/relevance.h"

void
report_bad_relevance(double relevance)
{
	ereport(
		ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
		errmsg("relevance must be finite and at most %g, not %s", MAX_RELEVANCE,
			   show_number(relevance)),
		errhint("To treat it as unjudged, pass nullif(relevance, '%s').", show_number(relevance)));
}

static void report_relevance_type(Oid type, const char *spelling) __attribute__((noreturn));

static void
report_relevance_type(Oid type, const char *spelling)
{
	ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("relevance must be a boolean or a number, not %s", format_type_be(type)),
			spelling != NULL ? errdetail("\"%s\" spells neither.", spelling) : 0,
			errhint("Cast it, as in relevance::float8, or compare it, as in "
					"relevance = 'exact'."));
}

static double
spelt_gain(const char *spelling)
{
	int length = (int) strlen(spelling);
	char *number_end;
	bool truth;
	double number;

	trim_spaces(&spelling, &length);
	if (parse_bool_with_len(spelling, length, &truth))
		return truth;

	number = strtod(spelling, &number_end);
	if (length == 0 || number_end != spelling + length)
		report_relevance_type(TEXTOID, show_text(spelling, length));
	return checked_gain(number);
}

double
text_gain(FunctionCallInfo fcinfo, int n)
{
	return spelt_gain(text_to_cstring(PG_GETARG_TEXT_PP(n)));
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
any_gain(FunctionCallInfo fcinfo, int n)
{
	Datum value = PG_GETARG_DATUM(n);
	Oid type = argument_type(fcinfo->flinfo, n);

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
			return spelt_gain(DatumGetCString(value));
		default:
			report_relevance_type(type, NULL);
	}
}
