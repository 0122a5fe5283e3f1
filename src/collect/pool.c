/*
 * pool.c
 *	  The memory and the temporary file that all score states of one plan node share.
 *
 * Hash aggregation never spills a group that it already holds, so the budget has to be the node's.
 * The rows are kept outside the aggregate context. Otherwise the executor would count them against
 * work_mem too, and answer by writing the input of all further groups to disk.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/guc.h"
#include "utils/memutils.h"

#include "collect/pool.h"

/* Small blocks keep the memory that is allocated close to the memory that is used. */
#define FIRST_BLOCK_BYTES ALLOCSET_DEFAULT_INITSIZE
#define MAX_BLOCK_BYTES ((Size) 256 * 1024)

/* Lives as long as the query's memory context. */
typedef struct Pool
{
	PlanState *node;
	Evict evict;
	dlist_head arenas;
	SpillFile *file;
	dlist_node in_backend;
	MemoryContextCallback on_reset;
} Pool;

static int budget_kilobytes = 256 * 1024;
static dlist_head pools = DLIST_STATIC_INIT(pools);

void
define_memory_setting(void)
{
	DefineCustomIntVariable(
		"metrics.work_mem", "Sets the memory for the score states of one plan node.",
		"Beyond it they spill to a temporary file.", &budget_kilobytes, budget_kilobytes, 64,
		MAX_KILOBYTES, PGC_USERSET, GUC_UNIT_KB | GUC_EXPLAIN, NULL, NULL, NULL);
	MarkGUCPrefixReserved("metrics");
}

static void
forget_pool(void *arg)
{
	dlist_delete(&((Pool *) arg)->in_backend);
}

static Pool *
find_pool(PlanState *node, Evict evict)
{
	MemoryContext query_context = node->state->es_query_cxt;
	dlist_iter iter;
	Pool *pool;

	dlist_foreach(iter, &pools)
	{
		pool = dlist_container(Pool, in_backend, iter.cur);
		if (pool->node == node)
			return pool;
	}

	pool = MemoryContextAlloc(query_context, sizeof(Pool));
	*pool = (Pool){.node = node, .evict = evict, .on_reset = {forget_pool, pool}};
	dlist_init(&pool->arenas);
	dlist_push_head(&pools, &pool->in_backend);
	MemoryContextRegisterResetCallback(query_context, &pool->on_reset);
	return pool;
}

/* This also runs during abort, when the file is already closed, so it must not touch the file. */
static void
end_arena(void *arg)
{
	Arena *arena = arg;

	dlist_delete(&arena->in_pool);
	MemoryContextDelete(arena->row_context);
}

Arena *
current_arena(FunctionCallInfo fcinfo, Evict evict)
{
	MemoryContext state_context = aggregate_context(fcinfo);
	Pool *pool = find_pool((PlanState *) fcinfo->context, evict);
	dlist_iter iter;
	Arena *arena;

	dlist_foreach(iter, &pool->arenas)
	{
		arena = dlist_container(Arena, in_pool, iter.cur);
		if (arena->state_context == state_context)
			return arena;
	}

	arena = MemoryContextAlloc(state_context, sizeof(Arena));
	*arena = (Arena){.state_context = state_context, .pool = pool, .on_reset = {end_arena, arena}};

	/* Under a parent that outlives the query, so that only end_arena can delete it. */
	arena->row_context = AllocSetContextCreate(TopMemoryContext, "metrics scores", 0,
											   FIRST_BLOCK_BYTES, MAX_BLOCK_BYTES);
	dlist_push_head(&pool->arenas, &arena->in_pool);
	MemoryContextRegisterResetCallback(state_context, &arena->on_reset);
	return arena;
}

int64
arena_room(const Arena *arena)
{
	int64 room = (int64) budget_kilobytes * 1024;
	dlist_iter iter;

	/* A context never gives its first block back, so spilling could not win that. */
	dlist_foreach(iter, &arena->pool->arenas)
	{
		MemoryContext context = dlist_container(Arena, in_pool, iter.cur)->row_context;

		room -= (int64) MemoryContextMemAllocated(context, false) - (int64) FIRST_BLOCK_BYTES;
	}
	return room;
}

void
arena_spill_node(Arena *arena)
{
	Pool *pool = arena->pool;
	MemoryContext scratch =
		AllocSetContextCreate(CurrentMemoryContext, "metrics spill", (Size) 64 * 1024,
							  ALLOCSET_DEFAULT_INITSIZE, ALLOCSET_DEFAULT_MAXSIZE);
	MemoryContext caller = MemoryContextSwitchTo(scratch);
	dlist_iter iter;

	dlist_foreach(iter, &pool->arenas)
	{
		Arena *each = dlist_container(Arena, in_pool, iter.cur);

		while (!slist_is_empty(&each->residents))
		{
			CHECK_FOR_INTERRUPTS();
			pool->evict(slist_pop_head_node(&each->residents));
			MemoryContextReset(scratch);
		}
		MemoryContextReset(each->row_context);
	}
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
}

static void
close_file(Datum arg)
{
	spill_file_close((SpillFile *) DatumGetPointer(arg));
}

static bool
file_is_in_use(Pool *pool)
{
	dlist_iter iter;

	dlist_foreach(iter, &pool->arenas)
	{
		if (dlist_container(Arena, in_pool, iter.cur)->uses_file)
			return true;
	}
	return false;
}

SpillFile *
arena_file(Arena *arena)
{
	Pool *pool = arena->pool;

	if (pool->file == NULL)
	{
		EState *estate = pool->node->state;
		MemoryContext caller = MemoryContextSwitchTo(estate->es_query_cxt);

		/*
		 * An expression context of our own shuts down exactly when the query ends well, also under
		 * a window. After an error the resource owner closes the file.
		 */
		pool->file = spill_file_create();
		RegisterExprContextCallback(CreateExprContext(estate), close_file,
									PointerGetDatum(pool->file));
		MemoryContextSwitchTo(caller);
	}
	else if (!file_is_in_use(pool))
		spill_file_reuse(pool->file);

	arena->uses_file = true;
	return pool->file;
}
