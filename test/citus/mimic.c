/*
 * mimic.c
 *	  Two aggregates, for tests only, that run the halves of another one as Citus 15 does.
 *
 * Each call of a support function gets a new FmgrInfo in short-lived memory, so it has no fn_expr
 * and its fn_extra does not last. The arguments are fields of a record, and have no collation.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "executor/executor.h"
#include "fmgr.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/typcache.h"

PG_MODULE_MAGIC;

PG_FUNCTION_INFO_V1(worker_step);
PG_FUNCTION_INFO_V1(worker_final);
PG_FUNCTION_INFO_V1(coordinator_step);
PG_FUNCTION_INFO_V1(coordinator_final);

typedef struct Wrapped
{
	FormData_pg_aggregate aggregate;
	NullableDatum state;
} Wrapped;

/* The wrapper of a step's first argument, for the aggregate that its second one names. */
static Wrapped *
wrapped_state(FunctionCallInfo fcinfo)
{
	MemoryContext context;
	HeapTuple tuple;
	Wrapped *wrapped;

	if (!PG_ARGISNULL(0))
		return (Wrapped *) PG_GETARG_POINTER(0);

	tuple = SearchSysCache1(AGGFNOID, PG_GETARG_DATUM(1));
	if (!HeapTupleIsValid(tuple) || !AggCheckCallContext(fcinfo, &context))
		elog(ERROR, "not an aggregate");
	wrapped = MemoryContextAlloc(context, sizeof(Wrapped));
	wrapped->aggregate = *(Form_pg_aggregate) GETSTRUCT(tuple);
	wrapped->state = (NullableDatum){.isnull = true};
	ReleaseSysCache(tuple);
	return wrapped;
}

static NullableDatum
call(FunctionCallInfo outer, Oid function, int count, const NullableDatum *arguments)
{
	LOCAL_FCINFO(inner, FUNC_MAX_ARGS);
	FmgrInfo info;
	Datum result;

	fmgr_info(function, &info);
	InitFunctionCallInfoData(*inner, &info, count, InvalidOid, outer->context, NULL);
	for (int i = 0; i < count; i++)
	{
		if (info.fn_strict && arguments[i].isnull)
			return arguments[i];
		inner->args[i] = arguments[i];
	}
	result = FunctionCallInvoke(inner);
	return (NullableDatum){.value = result, .isnull = inner->isnull};
}

static Datum
finish(FunctionCallInfo fcinfo, Oid function, const Wrapped *wrapped)
{
	NullableDatum result = call(fcinfo, function, 1, &wrapped->state);

	fcinfo->isnull = result.isnull;
	return result.value;
}

/* (state, aggregate, record of its arguments) */
Datum
worker_step(PG_FUNCTION_ARGS)
{
	Wrapped *wrapped = wrapped_state(fcinfo);
	HeapTupleHeader row = PG_GETARG_HEAPTUPLEHEADER(2);
	TupleDesc fields =
		lookup_rowtype_tupdesc(HeapTupleHeaderGetTypeId(row), HeapTupleHeaderGetTypMod(row));
	NullableDatum arguments[FUNC_MAX_ARGS] = {wrapped->state};
	Oid *types;
	int count;

	get_func_signature(wrapped->aggregate.aggfnoid, &types, &count);
	for (int i = 1; i <= count; i++)
	{
		if (fields->natts != count || TupleDescAttr(fields, i - 1)->atttypid != types[i - 1])
			elog(ERROR, "argument %d does not have exactly the declared type", i);
		arguments[i].value = GetAttributeByNum(row, (AttrNumber) i, &arguments[i].isnull);
	}
	ReleaseTupleDesc(fields);

	wrapped->state = call(fcinfo, wrapped->aggregate.aggtransfn, count + 1, arguments);
	PG_RETURN_POINTER(wrapped);
}

Datum
worker_final(PG_FUNCTION_ARGS)
{
	const Wrapped *wrapped = (Wrapped *) PG_GETARG_POINTER(0);

	return finish(fcinfo, wrapped->aggregate.aggserialfn, wrapped);
}

/* (state, aggregate, serialized state, a NULL of the result's type) */
Datum
coordinator_step(PG_FUNCTION_ARGS)
{
	Wrapped *wrapped = wrapped_state(fcinfo);
	NullableDatum bytes[] = {fcinfo->args[2], {0}};
	NullableDatum states[] = {wrapped->state,
							  call(fcinfo, wrapped->aggregate.aggdeserialfn, 2, bytes)};

	wrapped->state = call(fcinfo, wrapped->aggregate.aggcombinefn, 2, states);
	PG_RETURN_POINTER(wrapped);
}

Datum
coordinator_final(PG_FUNCTION_ARGS)
{
	const Wrapped *wrapped = (Wrapped *) PG_GETARG_POINTER(0);

	return finish(fcinfo, wrapped->aggregate.aggfinalfn, wrapped);
}
