/*
 * comparisons.c
 *	  The comparison operators of version 0.1.0. Later catalogs name the server's functions.
 */
#include "postgres.h"

#include "utils/fmgrprotos.h"

#include "common/function.h"

#define COMPARE_AS_BYTEA(released, comparison)                                                     \
	SQL_FUNCTION(released)                                                                         \
	{                                                                                              \
		return comparison(fcinfo);                                                                 \
	}

COMPARE_AS_BYTEA(metrics_stored_cmp, byteacmp)
COMPARE_AS_BYTEA(metrics_stored_eq, byteaeq)
COMPARE_AS_BYTEA(metrics_stored_ne, byteane)
COMPARE_AS_BYTEA(metrics_stored_lt, bytealt)
COMPARE_AS_BYTEA(metrics_stored_le, byteale)
COMPARE_AS_BYTEA(metrics_stored_gt, byteagt)
COMPARE_AS_BYTEA(metrics_stored_ge, byteage)
