/*
 * pool.h
 *	  The memory and the temporary file that all score states of one plan node share.
 */
#ifndef METRICS_POOL_H
#define METRICS_POOL_H

#include "lib/ilist.h"

#include "collect/spill.h"
#include "common/function.h"
#include "runs/cursor.h"

/* Writes a state's rows to the file. The pool then frees the memory that held them. */
typedef void (*Evict)(slist_node *resident);

/* The part of a pool that serves one aggregate memory context, and ends when that is reset. */
typedef struct Arena
{
	MemoryContext state_context; /* the executor's, for what cannot spill */
	MemoryContext row_context;	 /* counts against metrics.work_mem */
	slist_head residents;		 /* the states that have memory in row_context */

	int64 state_count;
	struct RowQueue *queue;

	/* The metrics of a group are computed one after the other, so one memo serves all groups. */
	const void *memo_owner;
	FoldMemo memo;

	struct Pool *pool;
	dlist_node in_pool;
	bool uses_file;
	MemoryContextCallback on_reset;
} Arena;

extern void define_memory_setting(void);

extern Arena *current_arena(FunctionCallInfo fcinfo, Evict evict);

/* The bytes that the node's states may still allocate; negative if they are over the budget. */
extern int64 arena_room(const Arena *arena);

/* Evicts every state of the node. */
extern void arena_spill_node(Arena *arena);

extern SpillFile *arena_file(Arena *arena);

#endif
