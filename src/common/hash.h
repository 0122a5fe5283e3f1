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
	return murmurhash32((uint32) word ^ murmurhash32((uint32) (word >> 32)));
}

#endif
