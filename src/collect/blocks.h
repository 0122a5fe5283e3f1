/*
 * blocks.h
 *	  Allocations that, once they are large, change owners without being copied.
 */
#ifndef METRICS_BLOCKS_H
#define METRICS_BLOCKS_H

/* Each result lasts as long as "context". To resize NULL makes a new block. */
extern void *block_resize(void *block, size_t old_bytes, size_t bytes, MemoryContext context);
extern void *block_move(void *block, size_t bytes, MemoryContext context);

extern void block_free(void *block);

#endif
