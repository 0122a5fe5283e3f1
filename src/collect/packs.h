/*
 * packs.h
 *	  Sorted and packed rows that are still in memory. A state has a list of such packs.
 *
 * A pack holds runs (runs/packed.h), or the keys of its negative and then its positive rows
 * (runs/key_pack.h).
 */
#ifndef METRICS_PACKS_H
#define METRICS_PACKS_H

#include "lib/stringinfo.h"

#include "runs/stream.h"

/* Runs are packed in memory only up to this size, since for a moment they are there twice. */
#define MAX_PACKED_BYTES (64 << 20)

extern StringInfoData pack_streams(const List *streams);

/* These give the new list, which with its packs lasts as long as "context". */
extern List *add_pack(List *packs, const char *bytes, size_t length, MemoryContext context);
extern List *add_key_pack(List *packs, const char *bytes, size_t length, MemoryContext context);
extern List *move_packs(List *packs, List *others, MemoryContext context);

/* Merges packs that have become many, if their copy fits in "room" bytes. */
extern List *merge_packs(List *packs, int64 room, MemoryContext context);

extern List *append_pack_streams(List *streams, const List *packs);

/* Adds a KeyReader for each class of each pack, unless some pack is not one of keys. */
extern bool append_key_readers(List *readers[2], const List *packs);

extern void free_packs(List *packs);

#endif
