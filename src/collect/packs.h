/*
 * packs.h
 *	  Sorted and packed runs that are still in memory. A state has a list of such packs.
 */
#ifndef METRICS_PACKS_H
#define METRICS_PACKS_H

#include "lib/stringinfo.h"

#include "runs/stream.h"

/* Runs are packed in memory only up to this size, since for a moment they are there twice. */
#define MAX_PACKED_BYTES (64 << 20)

extern StringInfoData pack_streams(const List *streams);

/* These three give the new list, which with its packs lasts as long as "context". */
extern List *add_pack(List *packs, const char *bytes, size_t length, MemoryContext context);
extern List *move_packs(List *packs, List *others, MemoryContext context);

/* Merges packs that have become many, if their copy fits in "room" bytes. */
extern List *merge_packs(List *packs, int64 room, MemoryContext context);

extern List *append_pack_streams(List *streams, const List *packs);
extern void free_packs(List *packs);

#endif
