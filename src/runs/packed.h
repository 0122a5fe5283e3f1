/*
 * packed.h
 *	  Runs as bytes: the one encoding of stored summaries, partial states and spill files.
 */
#ifndef METRICS_PACKED_H
#define METRICS_PACKED_H

#include "lib/stringinfo.h"
#include "port/pg_bswap.h"

#include "runs/stream.h"

#define MAX_PACKED_RUN_BYTES 25

/* A key is written relative to the two before it. Start from {0}. */
typedef struct KeyHistory
{
	uint64 key;
	uint64 step;
} KeyHistory;

typedef struct Packer
{
	KeyHistory history;
	bool wrote_float; /* some weight was no count */
} Packer;

typedef struct Unpacker
{
	KeyHistory history;
	const char *next;
	const char *end;
} Unpacker;

#ifdef WORDS_BIGENDIAN
#define little_endian(word) pg_bswap64(word)
#else
#define little_endian(word) (word)
#endif

/* Always stores eight bytes, of which the next write covers those past "length". */
static inline char *
put_word(char *output, uint64 word, int length)
{
	word = little_endian(word);
	memcpy(output, &word, sizeof(word));
	return output + length;
}

extern void pack_runs(Packer *packer, const Run *runs, int count, StringInfo output);

/* Reads as a stream does. Damaged bytes give wrong runs, but are never overrun. */
extern int unpack_runs(Unpacker *unpacker, Run *runs, int capacity);

extern RunStream *packed_stream(const char *bytes, size_t length);

#endif
