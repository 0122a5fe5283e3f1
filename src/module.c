/*
 * module.c
 *	  What the server runs when it loads the library.
 */
#include "postgres.h"

#include "fmgr.h"

PG_MODULE_MAGIC;
