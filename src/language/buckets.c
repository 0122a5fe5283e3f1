/*
 * buckets.c
 *	  The buckets of the chained hash tables that number words and n-grams.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "language/buckets.h"

/* A small table is kept sparse, since a collision costs more than clearing many buckets. */
#define SPARSE_FACTOR 8
#define SPARSE_LIMIT 16384

static uint64
process_secret(void)
{
	static uint64 secret = 0;

	if (unlikely(secret == 0) && !pg_strong_random(&secret, sizeof(secret)))
		elog(ERROR, "could not generate a random hash seed");
	return secret | 1;
}

Buckets
buckets_create(int entries)
{
	int wanted = Max(entries, Min(entries * SPARSE_FACTOR, SPARSE_LIMIT));
	Buckets buckets = {.bits = (int) pg_ceil_log2_32(Max(wanted, 2)), .secret = process_secret()};

	buckets.heads = palloc(sizeof(uint32) << buckets.bits);
	buckets_clear(&buckets);
	return buckets;
}

void
buckets_clear(Buckets *buckets)
{
	CHECK_FOR_INTERRUPTS();
	memset(buckets->heads, 0, sizeof(uint32) << buckets->bits);
}
