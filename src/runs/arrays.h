/*
 * arrays.h
 *	  A cursor over an array of labels and an array of scores.
 */
#ifndef METRICS_SCORE_ARRAYS_H
#define METRICS_SCORE_ARRAYS_H

#include "common/function.h"
#include "runs/cursor.h"

/* The arrays are the function's first two arguments. */
extern RunCursor *cursor_over_arrays(FunctionCallInfo fcinfo);

#endif
