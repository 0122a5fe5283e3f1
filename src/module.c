/*
 * module.c
 *	  What the server runs when it loads the library.
 */
#include "postgres.h"

#include "collect/pool.h"
#include "scan/planner.h"

PG_MODULE_MAGIC;

extern PGDLLEXPORT void _PG_init(void);

void
_PG_init(void)
{
	define_memory_setting();
	install_batch_scan();
}
