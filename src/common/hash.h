/*
 * hash.h
 *	  Hashing 64-bit keys, inline, for tables that are probed once a row.
 */
#ifndef METRICS_HASH_H
#define METRICS_HASH_H

#include "common/hashfn.h"

static inline uint32
hash_word(uint64 word)
{
	/* The odd factor keeps equal or swapped halves from cancelling. */
	return murmurhash32((uint32) word + (uint32) (word >> 32) * 0x9E3779B1U);
}

/* Fibonacci hashing: quicker still, and consecutive words hardly ever collide. */
static inline uint32
top_hash_bits(uint64 word, int bits)
{
	return (uint32) (word * UINT64CONST(0x9E3779B97F4A7C15) >> (64 - bits));
}

#endif
