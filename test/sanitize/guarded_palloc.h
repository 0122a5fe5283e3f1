/*
 * guarded_palloc.h
 *	  Makes small allocations visible to AddressSanitizer. Sanitized builds include this first.
 *
 * A memory context cuts small chunks from large blocks, where an overrun would go unseen. Padding
 * makes it give each chunk a malloc block of its own, and the padding is then poisoned.
 */
#ifndef METRICS_GUARDED_PALLOC_H
#define METRICS_GUARDED_PALLOC_H

#include "postgres.h"

#include <sanitizer/asan_interface.h>

#include "utils/memutils.h"

static inline Size
padded(Size size)
{
	return Max(size, ALLOCSET_SEPARATE_THRESHOLD + 1);
}

static inline void *
guarded(void *chunk, Size size)
{
	ASAN_POISON_MEMORY_REGION((char *) chunk + size, padded(size) - size);
	return chunk;
}

static inline void *
guarded_alloc(MemoryContext context, Size size, int flags)
{
	return guarded(MemoryContextAllocExtended(context, padded(size), flags), size);
}

static inline void *
guarded_realloc(void *chunk, Size size)
{
	return guarded(repalloc_huge(chunk, padded(size)), size);
}

#define MemoryContextAlloc(context, size) guarded_alloc(context, size, 0)
#define MemoryContextAllocZero(context, size) guarded_alloc(context, size, MCXT_ALLOC_ZERO)
#define palloc(size) guarded_alloc(CurrentMemoryContext, size, 0)
#define palloc0(size) guarded_alloc(CurrentMemoryContext, size, MCXT_ALLOC_ZERO)
#define repalloc(chunk, size) guarded_realloc(chunk, size)
#define repalloc_huge(chunk, size) guarded_realloc(chunk, size)

#endif
