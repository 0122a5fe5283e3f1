/*
 * loops.h
 *	  Adding a whole batch to the commonest states, without a call for each row.
 */
#ifndef METRICS_LOOPS_H
#define METRICS_LOOPS_H

#include "scan/aggregates.h"

/* The loop that does the work of the transition's function, or NULL. */
extern const struct Loop *find_loop(const Transition *transition);

/* Can the loop take these rows? It takes none that the function would raise an error for. */
extern bool loop_accepts(Transition *transition, const Selection *selection);

/* Adds the rows that it has accepted, or some of them, to their groups. */
extern void loop_run(Transition *transition, const Selection *selection, const GroupTable *groups);

#endif
