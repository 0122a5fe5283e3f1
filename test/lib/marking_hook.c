/*
 * marking_hook.c
 *	  Stands for another extension that has the planner hook which the batch scan uses.
 */
#include "postgres.h"

#include "fmgr.h"
#include "optimizer/planner.h"

PG_MODULE_MAGIC;

extern PGDLLEXPORT void _PG_init(void);

static create_upper_paths_hook_type previous_hook;

static void
mark_grouping(PlannerInfo *root, UpperRelationKind stage, RelOptInfo *input, RelOptInfo *output,
			  void *extra)
{
	if (previous_hook != NULL)
		previous_hook(root, stage, input, output, extra);
	if (stage == UPPERREL_GROUP_AGG)
		elog(NOTICE, "the other hook ran");
}

void
_PG_init(void)
{
	previous_hook = create_upper_paths_hook;
	create_upper_paths_hook = mark_grouping;
}
