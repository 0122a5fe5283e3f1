/*
 * arrays.c
 *	  Arguments that are parallel arrays.
 */
#include "postgres.h"

#include "utils/array.h"

#include "common/arrays.h"

Elements
array_argument(FunctionCallInfo fcinfo, int n, const char *argument)
{
	ArrayType *array = PG_GETARG_ARRAYTYPE_P(n);
	TypeCacheEntry *type = lookup_type_cache(ARR_ELEMTYPE(array), 0);
	Elements elements = {.argument = argument, .type = type};

	if (ARR_NDIM(array) > 1)
		ereport(ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
				errmsg("%s must have one dimension, not %d", argument, ARR_NDIM(array)),
				errhint("Flatten it, as in ARRAY(SELECT unnest(%s)).", argument));
	deconstruct_array(array, type->type_id, type->typlen, type->typbyval, type->typalign,
					  &elements.values, &elements.nulls, &elements.count);
	return elements;
}

void
check_parallel_arrays(const Elements *first, const Elements *second)
{
	if (first->count != second->count)
		ereport(ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
				errmsg("%s and %s must have the same length, not %d and %d", first->argument,
					   second->argument, first->count, second->count));
}
