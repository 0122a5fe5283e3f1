/*
 * relevance.h
 *	  Reading a relevance of any boolean or number type.
 */
#ifndef METRICS_RELEVANCE_H
#define METRICS_RELEVANCE_H

#include "common/function.h"

/* The gain of argument n: its value, or 0 if that is NULL or negative. Uses fn_extra. */
extern double gain_argument(FunctionCallInfo fcinfo, int n);

#endif
