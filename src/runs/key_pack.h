/*
 * key_pack.h
 *	  Sorted keys as bytes that are very quick to read, for rows of weight 1 in a partial state.
 */
#ifndef METRICS_KEY_PACK_H
#define METRICS_KEY_PACK_H

#include "lib/stringinfo.h"

#include "runs/stream.h"

typedef struct Keys
{
	uint64 *items;
	size_t count;
} Keys;

/* Appends sorted keys, of which there may be none. */
extern void pack_keys(StringInfo output, Keys keys);

extern void report_damaged_state(void) __attribute__((noreturn));

typedef struct KeyReader KeyReader;

/* Takes the next packed keys, and checks their length. The reader points into the buffer. */
extern KeyReader *packed_key_reader(StringInfo input);
extern KeyReader *sorted_key_reader(Keys keys);
extern size_t keys_left(const KeyReader *reader);

/* The keys of several readers for each class, from the last bound up to the next. */
typedef struct KeySlice
{
	List *readers[2];
	size_t capacity; /* of "below", without its END_KEY */
	uint64 bound;
	Keys below[2];		/* reader after reader, so sorted only if there is one */
	uint64 at_bound[2]; /* only counted, since a tie can be of any size */
} KeySlice;

extern KeySlice key_slice_create(List *const readers[2]);
extern bool key_slice_next(KeySlice *slice);

extern RunStream *key_reader_stream(KeyReader *positives, KeyReader *negatives);

#endif
