/*
 * rows.c
 *	  Returning one row or a set of rows, column by column.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "miscadmin.h"
#include "utils/lsyscache.h"
#include "utils/tuplestore.h"
#include "utils/typcache.h"

#include "common/rows.h"

Row *
row_add_numbers(Row *row, const double *values, int count)
{
	for (int i = 0; i < count; i++)
		row_add_number(row, values[i]);
	return row;
}

/* The owner of a composite type can alter it, and a datum of the wrong type could crash us. */
static void
check_row_shape(TupleDesc descriptor, const Row *row)
{
	bool matches = descriptor->natts == row->count;

	for (int i = 0; matches && i < row->count; i++)
		matches = TupleDescAttr(descriptor, i)->atttypid == row->types[i];
	if (!matches)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("result type does not match the row that the function returns"));
}

Datum
row_result(FunctionCallInfo fcinfo, Row *row)
{
	TupleDesc descriptor = lookup_rowtype_tupdesc(get_func_rettype(fcinfo->flinfo->fn_oid), -1);
	HeapTuple tuple;

	check_row_shape(descriptor, row);
	tuple = heap_form_tuple(descriptor, row->values, row->nulls);
	ReleaseTupleDesc(descriptor);
	return HeapTupleGetDatum(tuple);
}

ReturnSetInfo *
rows_begin(FunctionCallInfo fcinfo)
{
	ReturnSetInfo *rows = (ReturnSetInfo *) fcinfo->resultinfo;
	TupleDesc descriptor;
	MemoryContext caller;

	if (rows == NULL || !IsA(rows, ReturnSetInfo) || !(rows->allowedModes & SFRM_Materialize))
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("set-valued function called in context that cannot accept a set"));
	if (get_call_result_type(fcinfo, NULL, &descriptor) != TYPEFUNC_COMPOSITE)
		elog(ERROR, "return type must be a row type");

	caller = MemoryContextSwitchTo(rows->econtext->ecxt_per_query_memory);
	rows->returnMode = SFRM_Materialize;
	rows->setDesc = CreateTupleDescCopy(descriptor);
	rows->setResult =
		tuplestore_begin_heap((rows->allowedModes & SFRM_Materialize_Random) != 0, false, work_mem);
	MemoryContextSwitchTo(caller);
	return rows;
}

void
rows_append(ReturnSetInfo *rows, Row *row)
{
	CHECK_FOR_INTERRUPTS();
	check_row_shape(rows->setDesc, row);
	tuplestore_putvalues(rows->setResult, rows->setDesc, row->values, row->nulls);
}
