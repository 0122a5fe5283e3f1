/*
 * segment.c
 *	  Reading a row's references and hypothesis from a call's arguments.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "catalog/pg_type_d.h"
#include "utils/array.h"

#include "language/segment.h"

/* These bound the memory of a call, and the steps that ICU and PostgreSQL take without a pause. */
#define MAX_TEXT_BYTES (8 * 1024 * 1024)
#define MAX_REFERENCES 10000

static void
check_size(Datum value, const char *name)
{
	Size bytes = toast_raw_datum_size(value) - VARHDRSZ;

	if (bytes > (Size) MAX_TEXT_BYTES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("%s must be at most %d bytes long, not %zu", name, MAX_TEXT_BYTES, bytes),
				errhint("Score one sentence or document in each row, or shorten each text, as in "
						"left(%s, 1000000).",
						name));
}

static Text
decode_datum(Datum value, LetterCase letter_case)
{
	const text *encoded = DatumGetTextPP(value);

	return decode_text(VARDATA_ANY(encoded), (int) VARSIZE_ANY_EXHDR(encoded), letter_case);
}

/* The references of an array, with a place left for the hypothesis. */
static Segment
decode_references(ArrayType *array, LetterCase letter_case)
{
	int count = ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array));
	Segment segment = {FIRST_REFERENCE};
	Datum *references;
	bool *nulls;

	if (count > MAX_REFERENCES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("reference must have at most %d elements, not %d", MAX_REFERENCES, count),
				errhint("Pass some of them, as in reference[1:%d].", MAX_REFERENCES));

	deconstruct_array(array, TEXTOID, -1, false, TYPALIGN_INT, &references, &nulls, &count);
	segment.texts = palloc((FIRST_REFERENCE + count) * sizeof(Text));
	for (int i = 0; i < count; i++)
	{
		if (!nulls[i])
			segment.texts[segment.count++] = decode_datum(references[i], letter_case);
	}
	return segment;
}

Segment
segment_arguments(FunctionCallInfo fcinfo, int n, const char *hypothesis_name,
				  LetterCase letter_case)
{
	Oid type = get_fn_expr_argtype(fcinfo->flinfo, n);
	Segment segment = {0};

	if (type != TEXTOID && type != TEXTARRAYOID)
		elog(ERROR, "could not determine the type of the reference");
	if (PG_ARGISNULL(n))
		return segment;

	check_size(PG_GETARG_DATUM(n), "reference");
	if (!PG_ARGISNULL(n + 1))
		check_size(PG_GETARG_DATUM(n + 1), hypothesis_name);

	if (type == TEXTARRAYOID)
		segment = decode_references(PG_GETARG_ARRAYTYPE_P(n), letter_case);
	else
	{
		segment.count = FIRST_REFERENCE + 1;
		segment.texts = palloc(segment.count * sizeof(Text));
		segment.texts[FIRST_REFERENCE] = decode_datum(PG_GETARG_DATUM(n), letter_case);
	}
	segment.texts[HYPOTHESIS] = PG_ARGISNULL(n + 1)
									? decode_text("", 0, letter_case)
									: decode_datum(PG_GETARG_DATUM(n + 1), letter_case);
	return segment;
}
