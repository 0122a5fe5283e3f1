/*
 * released.h
 *	  C symbols that only the catalog of an earlier release still names.
 *
 * A database runs the new library under its old catalog until ALTER EXTENSION metrics UPDATE, so
 * none of these may ever go. They only pass the call on.
 */
#ifndef METRICS_RELEASED_H
#define METRICS_RELEASED_H

#include "common/function.h"

#define RENAMED(released, current)                                                                 \
	SQL_FUNCTION(released)                                                                         \
	{                                                                                              \
		extern PGDLLEXPORT Datum current(PG_FUNCTION_ARGS);                                        \
                                                                                                   \
		return current(fcinfo);                                                                    \
	}

/* For a symbol that served two signatures, the shorter of which has "arguments" of them. */
#define SPLIT(released, arguments, shorter, longer)                                                \
	SQL_FUNCTION(released)                                                                         \
	{                                                                                              \
		extern PGDLLEXPORT Datum shorter(PG_FUNCTION_ARGS);                                        \
		extern PGDLLEXPORT Datum longer(PG_FUNCTION_ARGS);                                         \
                                                                                                   \
		return PG_NARGS() == (arguments) ? shorter(fcinfo) : longer(fcinfo);                       \
	}

#endif
