/*
 * compare.c
 *	  The comparison operators of both stored types, which DISTINCT, UNION and GROUP BY need.
 *
 * Equal values have equal bytes. The order is that of the bytes, and means nothing else.
 */
#include "postgres.h"

#include "utils/fmgrprotos.h"

#include "common/function.h"

#define COMPARE_AS_BYTEA(name)                                                                     \
	SQL_FUNCTION(stored_##name)                                                                    \
	{                                                                                              \
		return bytea##name(fcinfo);                                                                \
	}

COMPARE_AS_BYTEA(cmp)
COMPARE_AS_BYTEA(eq)
COMPARE_AS_BYTEA(ne)
COMPARE_AS_BYTEA(lt)
COMPARE_AS_BYTEA(le)
COMPARE_AS_BYTEA(gt)
COMPARE_AS_BYTEA(ge)
