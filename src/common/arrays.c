/*
 * arrays.c
 *	  Arguments that are arrays.
 */
#include "postgres.h"

#include "utils/array.h"

#include "common/arrays.h"

/* How an array of one dimension begins. */
typedef struct VectorHeader
{
	ArrayType array;
	int count;
	int lower_bound;
} VectorHeader;

void
check_dimensions(int dimensions, const char *argument)
{
	/* Without the CASE, a NULL would become an empty array. */
	if (dimensions > 1)
		ereport(
			ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
			errmsg("%s must have one dimension, not %d", argument, dimensions),
			errhint("Flatten it, as in CASE WHEN %s IS NOT NULL THEN ARRAY(SELECT unnest(%s)) END.",
					argument, argument));
}

Elements
array_elements(Datum value, const char *argument)
{
	ArrayType *array = DatumGetArrayTypeP(value);
	TypeCacheEntry *type = lookup_type_cache(ARR_ELEMTYPE(array), 0);
	Elements elements = {.argument = argument, .type = type};

	check_dimensions(ARR_NDIM(array), argument);
	deconstruct_array(array, type->type_id, type->typlen, type->typbyval, type->typalign,
					  &elements.values, &elements.nulls, &elements.count);
	return elements;
}

NumberArray
number_array_argument(FunctionCallInfo fcinfo, int n, const char *argument)
{
	struct varlena *packed = PG_DETOAST_DATUM_PACKED(PG_GETARG_DATUM(n));
	const size_t header_bytes = sizeof(VectorHeader) - VARHDRSZ;
	VectorHeader header;
	ArrayType *array;

	/* A table gives a short array a one-byte length, which the server would copy it to undo. */
	if (likely(VARSIZE_ANY_EXHDR(packed) >= header_bytes))
	{
		memcpy((char *) &header + VARHDRSZ, VARDATA_ANY(packed), header_bytes);
		if (likely(ARR_NDIM(&header.array) == 1 && !ARR_HASNULL(&header.array)))
			return (NumberArray){header.count, VARDATA_ANY(packed) + header_bytes};
	}

	array = DatumGetArrayTypeP(PointerGetDatum(packed));
	check_dimensions(ARR_NDIM(array), argument);
	return (NumberArray){ArrayGetNItems(ARR_NDIM(array), ARR_DIMS(array)),
						 array_contains_nulls(array) ? NULL : ARR_DATA_PTR(array)};
}

void
check_same_length(const char *first, int first_count, const char *second, int second_count)
{
	if (first_count != second_count)
		ereport(ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
				errmsg("%s and %s must have the same length, not %d and %d", first, second,
					   first_count, second_count));
}

void
check_parallel_arrays(const Elements *first, const Elements *second)
{
	check_same_length(first->argument, first->count, second->argument, second->count);
}

void
report_nan_element(const char *argument)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("%s must not hold NaN", argument),
			errhint("To treat NaN as missing, pass array_replace(%s, 'NaN', NULL).", argument));
}
