/*
 * blocks.c
 *	  Allocations that, once they are large, change owners without being copied.
 *
 * A large block is alone in a memory context, which can be given another parent.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "collect/blocks.h"
#include "common/pages.h"

#define LARGE_BYTES MIN_HUGE_PAGE_BYTES

static const char large_name[] = "metrics block";

static bool
is_large(void *block)
{
	return GetMemoryChunkContext(block)->name == large_name;
}

void *
block_resize(void *block, size_t old_bytes, size_t bytes, MemoryContext context)
{
	void *resized;

	if (block != NULL && is_large(block))
		resized = repalloc_huge(block_move(block, old_bytes, context), bytes);
	else if (block != NULL && bytes < LARGE_BYTES && GetMemoryChunkContext(block) == context)
		resized = repalloc(block, bytes);
	else
	{
		if (bytes >= LARGE_BYTES)
			context = AllocSetContextCreateInternal(context, large_name, ALLOCSET_SMALL_SIZES);
		resized = MemoryContextAllocHuge(context, bytes);
		advise_huge_pages(resized, bytes);
		if (block != NULL)
		{
			memcpy(resized, block, Min(old_bytes, bytes));
			pfree(block);
		}
		return resized;
	}
	advise_huge_pages(resized, bytes);
	return resized;
}

void *
block_move(void *block, size_t bytes, MemoryContext context)
{
	if (is_large(block))
		MemoryContextSetParent(GetMemoryChunkContext(block), context);
	else if (GetMemoryChunkContext(block) != context)
	{
		void *copy = memcpy(MemoryContextAlloc(context, bytes), block, bytes);

		pfree(block);
		return copy;
	}
	return block;
}

void
block_free(void *block)
{
	if (is_large(block))
		MemoryContextDelete(GetMemoryChunkContext(block));
	else
		pfree(block);
}
