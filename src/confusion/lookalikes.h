/*
 * lookalikes.h
 *	  The warnings about classes that are probably one class, spelt in two ways.
 */
#ifndef METRICS_LOOKALIKES_H
#define METRICS_LOOKALIKES_H

#include "confusion/reading.h"

/* Reads a matrix for a SQL function, and warns at most once for the call site. Uses fn_extra. */
extern Reading read_matrix_and_warn(FunctionCallInfo fcinfo, const Matrix *matrix);

/* The same for classes that came from arrays, of which none are binary. It reads no cells. */
extern void warn_of_lookalike_elements(FunctionCallInfo fcinfo, const Matrix *matrix);

static inline bool
has_warned_of_lookalikes(FunctionCallInfo fcinfo)
{
	return fcinfo->flinfo->fn_extra != NULL;
}

#endif
