/*
 * spill.h
 *	  Sorted pieces of many states in one temporary file.
 */
#ifndef METRICS_SPILL_H
#define METRICS_SPILL_H

#include "lib/stringinfo.h"

#include "runs/stream.h"

typedef struct SpillFile SpillFile;

/* Where a state's last piece starts. Each piece points to the one before. */
typedef uint64 SpillChain;

#define EMPTY_CHAIN 0

/* The file's buffer is in the current memory context. */
extern SpillFile *spill_file_create(void);
extern void spill_file_close(SpillFile *file);

/* Lets new pieces overwrite all the old ones. */
extern void spill_file_reuse(SpillFile *file);

extern void spill_append(SpillFile *file, SpillChain *chain, RunStream *stream);

/* A stream for each piece. If there are too many to read at once, merges them first. */
extern List *spill_streams(SpillFile *file, SpillChain *chain);

/* For what is not runs. A chain holds either pieces or records. */
extern void spill_append_record(SpillFile *file, SpillChain *chain, const char *data, int length);

/* Reads the last record, and sets *chain to the rest. Pass a copy to keep the chain whole. */
extern StringInfoData spill_read_record(SpillFile *file, SpillChain *chain);

#endif
