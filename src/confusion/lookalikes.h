/*
 * lookalikes.h
 *	  The warnings about text classes that are probably not what was meant.
 */
#ifndef METRICS_LOOKALIKES_H
#define METRICS_LOOKALIKES_H

#include "confusion/reading.h"

typedef enum ClassShape
{
	PLAIN_CLASS,
	SHORT_ARRAY, /* the text of an array of no element or one */
	LONG_ARRAY
} ClassShape;

#define CLASS_SHAPES 3

extern ClassShape shape_of_class(const char *class);

/* Given how many classes have each shape: were they arrays before they became text? */
static inline bool
classes_are_arrays(const int *shapes)
{
	return shapes[PLAIN_CLASS] == 0 && shapes[LONG_ARRAY] > 0;
}

/* Reads a matrix for a SQL function, and warns at most once for the call site. Uses fn_extra. */
extern Reading read_matrix_and_warn(FunctionCallInfo fcinfo, const Matrix *matrix);

/* The same for classes that came from arrays, of which none are binary. It reads no cells. */
extern void warn_of_lookalike_elements(FunctionCallInfo fcinfo, const Matrix *matrix);

static inline bool
has_warned_of_classes(FunctionCallInfo fcinfo)
{
	return fcinfo->flinfo->fn_extra != NULL;
}

#endif
