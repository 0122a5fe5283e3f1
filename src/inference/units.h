/*
 * units.h
 *	  What a family of summaries tells the clustered aggregates about its units.
 */
#ifndef METRICS_UNITS_H
#define METRICS_UNITS_H

#include "utils/memutils.h"

#include "common/bytes.h"
#include "inference/estimate.h"

/* One side's summary of each unit, as its stored bytes. Those of a NULL summary are empty. */
typedef struct Units
{
	int count;
	const StringInfoData *summaries;
} Units;

typedef struct UnitFamily
{
	/*
	 * Lists the metrics with the values of the units' rollup, and returns what "effects" needs. At
	 * least one summary is there.
	 */
	void *(*roll_up)(FunctionCallInfo fcinfo, Units units, Evaluation *evaluation);

	/* Adds a unit's effect on each metric to "effects". Its summary is there. */
	void (*effects)(const void *rollup, Units units, int unit, Effect *effects);
} UnitFamily;

extern const UnitFamily matrix_units;
extern const UnitFamily score_units;
extern const UnitFamily regression_units;

/* A context for the work on one unit, to be reset after it. */
static inline MemoryContext
unit_context(void)
{
	/* NOLINTNEXTLINE(bugprone-implicit-widening-of-multiplication-result) */
	return AllocSetContextCreate(CurrentMemoryContext, "metrics unit", ALLOCSET_DEFAULT_SIZES);
}

#endif
