/*
 * compat.h
 *	  The differences between PostgreSQL 14 to 18.
 */
#ifndef METRICS_COMPAT_H
#define METRICS_COMPAT_H

#include "fmgr.h"

#if PG_VERSION_NUM < 140000
#error "metrics needs PostgreSQL 14 or later"
#endif

#if PG_VERSION_NUM < 150000
extern void InitMaterializedSRF(FunctionCallInfo fcinfo, bits32 flags);
#endif

#if PG_VERSION_NUM >= 160000
#include "varatt.h"
#else
/* Before soft errors, an input function could only throw. */
#define ereturn(context, dummy_value, ...) ereport(ERROR, __VA_ARGS__)
#define BufFileReadExact(file, data, size)                                                         \
	do                                                                                             \
	{                                                                                              \
		if (BufFileRead(file, data, size) != (size))                                               \
			ereport(ERROR, errcode_for_file_access(),                                              \
					errmsg("could not read from temporary file"));                                 \
	} while (0)
#endif

#endif
