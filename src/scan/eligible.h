/*
 * eligible.h
 *	  The queries that the batch scan is sure of. All others keep the ordinary plan.
 */
#ifndef METRICS_ELIGIBLE_H
#define METRICS_ELIGIBLE_H

#include "nodes/pathnodes.h"

/* Each distinct Aggref or GroupingFunc in a list of expressions. */
extern List *aggregates_in(List *expressions);

/* Is one of the aggregates ours, and can the batch scan compute them all, for these groups? */
extern bool can_aggregate(PlannerInfo *root, List *aggregates);

/* The cheapest of the paths that consist of sequential scans that it can read, or NULL. */
extern Path *cheapest_readable_path(PlannerInfo *root, List *paths);

#endif
