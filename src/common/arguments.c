/*
 * arguments.c
 *	  Reading and checking scores, weights, bounds and options.
 */
#include "postgres.h"

#include "common/shortest_dec.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"

#include "common/arguments.h"

#define MAX_SHOWN_BYTES 80

char *
show_number(double value)
{
	return double_to_shortest_decimal(value);
}

char *
show_text(const char *data, int length)
{
	int shown = pg_mbcliplen(data, length, MAX_SHOWN_BYTES);

	return psprintf("%.*s%s", shown, data, shown < length ? "..." : "");
}

char *
hint_literal(const char *data, int length)
{
	return length > MAX_SHOWN_BYTES ? pstrdup("...") : quote_literal_cstr(pnstrdup(data, length));
}

static char *
describe_range(double low, double high, RangeEnds ends)
{
	const char *above = ends == ENDS_INCLUDED ? "at least" : "greater than";

	if (high >= DBL_MAX)
		return psprintf("%s%s %s", isinf(high) ? "" : "finite and ", above, show_number(low));
	if (ends == ENDS_INCLUDED)
		return psprintf("between %s and %s", show_number(low), show_number(high));
	return psprintf("%s %s and %s %s", above, show_number(low),
					ends == ENDS_EXCLUDED ? "less than" : "at most", show_number(high));
}

double
range_argument(FunctionCallInfo fcinfo, int n, const char *name, double low, double high,
			   RangeEnds ends)
{
	double value = PG_GETARG_FLOAT8(n);
	bool above_low = ends == ENDS_INCLUDED ? value >= low : value > low;
	bool below_high = ends == ENDS_EXCLUDED ? value < high : value <= high;

	if (!above_low || !below_high)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s must be %s, not %s", name, describe_range(low, high, ends),
					   show_number(value)),
				high == 1 && value >= 2 && value < 100
					? errhint("Write a share, not a percentage: %s => %.15g.", name, value / 100)
					: 0);
	return value;
}

int64
count_argument(FunctionCallInfo fcinfo, int n, const char *name, int64 low, int64 limit)
{
	return limited_argument(fcinfo, n, name, low, limit, NULL);
}

int64
limited_argument(FunctionCallInfo fcinfo, int n, const char *name, int64 low, int64 limit,
				 const char *hint)
{
	long long value = PG_GETARG_INT64(n);

	if (value >= low && value <= limit)
		return value;

	ereport(ERROR,
			errcode(value < low ? ERRCODE_INVALID_PARAMETER_VALUE : ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			limit == PG_INT64_MAX
				? errmsg("%s must be at least %lld, not %lld", name, (long long) low, value)
				: errmsg("%s must be between %lld and %lld, not %lld", name, (long long) low,
						 (long long) limit, value),
			value > limit && hint != NULL ? errhint("%s", hint) : 0);
}

int
option_argument(FunctionCallInfo fcinfo, int n, const char *name, const char *const *choices)
{
	const text *option = PG_GETARG_TEXT_PP(n);
	const char *data = VARDATA_ANY(option);
	int length = (int) VARSIZE_ANY_EXHDR(option);
	StringInfoData listed;

	for (int i = 0; choices[i] != NULL; i++)
	{
		if (strlen(choices[i]) == (size_t) length && pg_strncasecmp(data, choices[i], length) == 0)
			return i;
	}

	initStringInfo(&listed);
	for (int i = 0; choices[i] != NULL; i++)
	{
		if (i > 0)
			appendStringInfoString(&listed, choices[i + 1] != NULL ? ", " : " or ");
		appendStringInfo(&listed, "'%s'", choices[i]);
	}
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("%s must be %s, not \"%s\"", name, listed.data, show_text(data, length)));
}

void
report_changed_option(const char *name, const char *first, const char *second)
{
	ereport(
		ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
		errmsg("%s must be constant within a group, but is both %s and %s", name, first, second),
		errhint("Pass a constant, or add the column to GROUP BY."));
}

void
report_nan_score(const char *name)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE), errmsg("%s must not be NaN", name),
			errhint("To treat NaN as missing, pass nullif(%s, 'NaN').", name));
}

void
report_improbable(double value, const char *name, const char *hint)
{
	ereport(ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			errmsg("%s must be a probability between 0 and 1, not %s", name, show_number(value)),
			hint != NULL ? errhint("%s", hint) : 0);
}

void
report_bad_weight(double weight)
{
	if (weight > 0 && isfinite(weight))
		report_total_weight(weight);
	ereport(
		ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
		errmsg("weight must be finite and not negative, not %s", show_number(weight)),
		errhint(
			"To skip such rows, add FILTER (WHERE weight >= 0 AND weight::float8 < 'Infinity')."));
}

void
report_total_weight(double total)
{
	ereport(ERROR, errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
			errmsg("total weight must be at most 1e+300, not %s", show_number(total)),
			errhint("Divide every weight by one constant, as in weight / 1e100."));
}
