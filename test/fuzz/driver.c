/*
 * driver.c
 *	  Runs libFuzzer inside a backend, so that the parsers meet the real server.
 *
 * fuzz(property, is_binary, options) reads each input as the type of the property's argument. The
 * input may be refused with an error of class 22 or 54. If it is not, the property must hold.
 */
#include "postgres.h"

#include "access/xact.h"
#include "catalog/pg_collation_d.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/resowner.h"

#include "common/arrays.h"
#include "common/bytes.h"

extern int LLVMFuzzerRunDriver(int *argc, char ***argv, int (*test)(const uint8 *, size_t));

static struct
{
	FmgrInfo property;
	FmgrInfo reader;
	Oid reader_parameter;
	bool is_binary;
	MemoryContext scratch;
} target;

/* A binary form gets the right checksum, or next to no input would reach the parser. */
static Datum
read_input(const uint8 *data, size_t size)
{
	StringInfoData input;

	initStringInfo(&input);
	appendBinaryStringInfo(&input, (const char *) data, (int) size);
	if (target.is_binary)
	{
		append_checksum(&input, 0);
		return ReceiveFunctionCall(&target.reader, &input, target.reader_parameter, -1);
	}
	(void) pg_verifymbstr(input.data, input.len, false);
	return InputFunctionCall(&target.reader, input.data, target.reader_parameter, -1);
}

static void
judge_error(bool was_accepted)
{
	ErrorData *error = CopyErrorData();
	int category = ERRCODE_TO_CATEGORY(error->sqlerrcode);

	if (was_accepted ||
		(category != ERRCODE_DATA_EXCEPTION && category != ERRCODE_PROGRAM_LIMIT_EXCEEDED))
	{
		write_stderr("unexpected error: %s\n", error->message);
		abort();
	}
	FlushErrorState();
}

static int
test_one_input(const uint8 *data, size_t size)
{
	ResourceOwner owner = CurrentResourceOwner;
	volatile bool accepted = false;

	BeginInternalSubTransaction(NULL);
	MemoryContextSwitchTo(target.scratch);
	PG_TRY();
	{
		Datum value = read_input(data, size);

		accepted = true;
		if (!DatumGetBool(FunctionCall1Coll(&target.property, DEFAULT_COLLATION_OID, value)))
			elog(ERROR, "the property does not hold");
	}
	PG_CATCH();
	{
		MemoryContextSwitchTo(target.scratch);
		judge_error(accepted);
	}
	PG_END_TRY();

	RollbackAndReleaseCurrentSubTransaction();
	CurrentResourceOwner = owner;
	MemoryContextReset(target.scratch);
	return 0;
}

SQL_FUNCTION(metrics_fuzz)
{
	Elements options = array_argument(fcinfo, 2, "options");
	char **argv = palloc0((options.count + 2) * sizeof(char *));
	int argc = 0;
	Oid *types;
	int type_count;
	Oid reader;

	target.is_binary = PG_GETARG_BOOL(1);
	target.scratch = AllocSetContextCreate(CurrentMemoryContext, "fuzz", ALLOCSET_DEFAULT_SIZES);
	fmgr_info(PG_GETARG_OID(0), &target.property);
	(void) get_func_signature(PG_GETARG_OID(0), &types, &type_count);
	(target.is_binary ? getTypeBinaryInputInfo : getTypeInputInfo)(types[0], &reader,
																   &target.reader_parameter);
	fmgr_info(reader, &target.reader);

	argv[argc++] = pstrdup("fuzz");
	for (int i = 0; i < options.count; i++)
		argv[argc++] = TextDatumGetCString(options.values[i]);
	PG_RETURN_INT32(LLVMFuzzerRunDriver(&argc, &argv, test_one_input));
}
