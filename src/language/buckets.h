/*
 * buckets.h
 *	  The buckets of the chained hash tables that number words and n-grams.
 *
 * Those tables know their size in advance and live for a microsecond, so they need none of what
 * simplehash.h spends its time on. Their entries are numbered from 1, and 0 ends a chain.
 */
#ifndef METRICS_BUCKETS_H
#define METRICS_BUCKETS_H

typedef struct Buckets
{
	uint32 *heads;
	int bits;
	uint64 secret; /* random and odd, so that nobody can write a text whose hashes collide */
} Buckets;

extern Buckets buckets_create(int entries);
extern void buckets_clear(Buckets *buckets);

/* The head of a key's chain, by multiply-shift hashing. */
static inline uint32 *
bucket_of(const Buckets *buckets, uint64 key)
{
	return &buckets->heads[(key * buckets->secret) >> (64 - buckets->bits)];
}

#endif
