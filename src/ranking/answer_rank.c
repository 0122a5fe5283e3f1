/*
 * answer_rank.c
 *	  The position of an answer in an array of proposals, raw or filtered.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/typcache.h"

#include "common/function.h"

/* The hash table of the known answers then takes 64 MB. */
#define MAX_KNOWN_ANSWERS 3000000

/* How the elements of a call's arrays compare. */
typedef struct Equality
{
	TypeCacheEntry *type;
	Oid collation;
} Equality;

static bool
are_equal(const Equality *equality, Datum a, Datum b)
{
	CHECK_FOR_INTERRUPTS();
	return DatumGetBool(
		FunctionCall2Coll(&equality->type->eq_opr_finfo, equality->collation, a, b));
}

/* The few types without a hash function, such as bit, make do with one bucket. */
static uint32
hash_of(const Equality *equality, Datum value)
{
	FmgrInfo *hash = &equality->type->hash_proc_finfo;

	CHECK_FOR_INTERRUPTS();
	if (!OidIsValid(hash->fn_oid))
		return 0;
	return DatumGetUInt32(FunctionCall1Coll(hash, equality->collation, value));
}

typedef struct KnownAnswer
{
	Datum value;
	uint32 hash;
	char status;
} KnownAnswer;

#define SH_PREFIX known
#define SH_ELEMENT_TYPE KnownAnswer
#define SH_KEY_TYPE Datum
#define SH_KEY value
#define SH_HASH_KEY(table, key) hash_of((table)->private_data, key)
#define SH_EQUAL(table, a, b) are_equal((table)->private_data, a, b)
#define SH_STORE_HASH
#define SH_GET_HASH(table, entry) ((entry)->hash)
#define SH_SCOPE static inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

static known_hash *
collect_known(ArrayType *answers, Equality *equality)
{
	int count = ArrayGetNItems(ARR_NDIM(answers), ARR_DIMS(answers));
	ArrayIterator iterator = array_create_iterator(answers, 0, NULL);
	known_hash *known;
	Datum answer;
	bool is_null;
	bool found;

	if (count > MAX_KNOWN_ANSWERS)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("known must have at most %d elements, not %d", MAX_KNOWN_ANSWERS, count),
				errhint("Keep a row for each candidate, leave the known ones out with NOT EXISTS, "
						"and use first_relevant_rank(candidate = answer, score)."));

	known = known_create(CurrentMemoryContext, count, equality);
	while (array_iterate(iterator, &answer, &is_null))
	{
		CHECK_FOR_INTERRUPTS();
		if (!is_null)
			known_insert(known, answer, &found);
	}
	return known;
}

/* NaN if the answer is absent. A NULL proposal is a wrong one, and takes up its rank. */
static double
find_answer(Datum answer, ArrayType *proposals, known_hash *known, const Equality *equality)
{
	ArrayIterator iterator = array_create_iterator(proposals, 0, NULL);
	int rank = 1;
	Datum proposal;
	bool is_null;

	while (array_iterate(iterator, &proposal, &is_null))
	{
		CHECK_FOR_INTERRUPTS();
		if (!is_null && are_equal(equality, answer, proposal))
			return rank;
		if (is_null || known == NULL || known_lookup(known, proposal) == NULL)
			rank++;
	}
	return NAN;
}

/* (answer, proposals [, known]) */
SQL_FUNCTION(metrics_answer_rank)
{
	Datum answer = PG_GETARG_DATUM(0);
	Equality equality = {.collation = PG_GET_COLLATION()};
	ArrayType *proposals;
	known_hash *known = NULL;

	if (PG_ARGISNULL(0) || PG_ARGISNULL(1))
		PG_RETURN_NULL();

	proposals = PG_GETARG_ARRAYTYPE_P(1);
	if (ARR_NDIM(proposals) > 1)
		ereport(ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
				errmsg("proposals must have one dimension, not %d", ARR_NDIM(proposals)),
				errhint("Flatten the array, as in ARRAY(SELECT unnest(proposals))."));

	equality.type = lookup_type_cache(ARR_ELEMTYPE(proposals),
									  TYPECACHE_EQ_OPR_FINFO | TYPECACHE_HASH_PROC_FINFO);
	if (!OidIsValid(equality.type->eq_opr_finfo.fn_oid))
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("answer must be of a type with an equality operator, not %s",
					   format_type_be(ARR_ELEMTYPE(proposals))),
				errhint("Compare as text: answer_rank(answer::text, proposals::text[])."));

	/* Otherwise every comparison would decompress the answer again. */
	if (equality.type->typlen == -1)
		answer = PointerGetDatum(PG_DETOAST_DATUM_PACKED(answer));

	if (PG_NARGS() > 2 && !PG_ARGISNULL(2))
		known = collect_known(PG_GETARG_ARRAYTYPE_P(2), &equality);
	return metric_result(fcinfo, find_answer(answer, proposals, known, &equality));
}
