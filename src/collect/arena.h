/*
 * arena.h
 *	  The memory that counts against metrics.work_mem, for the states of one memory context.
 *
 * A state keeps what may spill in its arena's row_context, and enlists as a resident. When the
 * query's budget is spent, every resident of every arena is evicted, and the row contexts are
 * emptied. So across a call that "may evict", keep no pointer into a row_context and read no
 * cursor.
 */
#ifndef METRICS_ARENA_H
#define METRICS_ARENA_H

#include "collect/buffer.h"
#include "collect/pool.h"
#include "common/function.h"
#include "runs/cursor.h"

/* From so many states on, a row mostly finds its own out of the processor's cache. */
#define CROWDED_STATES 4096

/*
 * Writes what a resident has in row_context to arena_file(), and forgets it. It runs in a scratch
 * context, and must neither allocate in a row_context nor call anything that may evict.
 */
typedef void (*Evict)(void *resident);

typedef struct Arena
{
	MemoryContext state_context; /* for what cannot spill; the arena ends when it is reset */
	MemoryContext row_context;
	PlanState *node; /* the aggregate or window, if the arena is for one */
	bool was_evicted;

	int64 state_count;
	struct RowQueue *queue;

	/* The metrics of a group are computed one after the other, so one memo serves all groups. */
	const void *memo_owner;
	FoldMemo *memo;

	Pool *pool;
	dlist_node in_pool;
	int64 bytes;
	RowBuffer residents;
	PoolFile *file;
	MemoryContextCallback on_reset;
} Arena;

/* The arena of the aggregate whose support function this is. It is made on first use. */
extern Arena *aggregate_arena(FunctionCallInfo fcinfo);

/*
 * A new arena in the current memory context that has no budget and never spills. It is for
 * deserialized states, which are no larger than the value that is in memory already.
 */
extern Arena *passing_arena(void);

/* The bytes that the query may still allocate, which is negative if it is over its budget. */
extern int64 arena_room(Arena *arena);

/* Has "evict" called once, before row_context is next emptied. Enlist again after that. */
extern void arena_enlist(Arena *arena, Evict evict, void *resident);

/* Evicts every resident of the query. */
extern void arena_evict_all(Arena *arena);

/* Call this after allocating in row_context. May evict. */
extern void arena_keep_budget(Arena *arena);

/* What is written to this file lasts as long as the arena. */
extern SpillFile *arena_file(Arena *arena);

extern void arena_count_state(Arena *arena);

extern int crowded_arena_count;

/* The aggregate's arena if it has CROWDED_STATES. While none has, this is nearly free. */
static inline Arena *
crowded_arena(FunctionCallInfo fcinfo)
{
	Arena *arena;

	if (likely(crowded_arena_count == 0))
		return NULL;
	arena = aggregate_arena(fcinfo);
	return arena->state_count >= CROWDED_STATES ? arena : NULL;
}

#endif
