/*
 * packs.c
 *	  Sorted and packed rows that are still in memory. A state has a list of such packs.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "collect/blocks.h"
#include "collect/packs.h"
#include "common/bytes.h"
#include "runs/key_pack.h"
#include "runs/packed.h"

/*
 * So many packs of one tier are merged into one of the next. Then a run is repacked, and its
 * fractional weight rounded, only a logarithmic number of times.
 */
#define PACKS_PER_TIER 8

typedef struct Pack
{
	bool holds_keys; /* then it has no weight to round, and is never merged */
	int tier;
	size_t length;
	char bytes[FLEXIBLE_ARRAY_MEMBER];
} Pack;

static size_t
pack_size(size_t length)
{
	return offsetof(Pack, bytes) + length;
}

static List *
append_pack(List *packs, Pack *pack, MemoryContext context)
{
	MemoryContext caller = MemoryContextSwitchTo(context);

	packs = lappend(packs, pack);
	MemoryContextSwitchTo(caller);
	return packs;
}

List *
add_pack(List *packs, const char *bytes, size_t length, MemoryContext context)
{
	Pack *pack = block_resize(NULL, 0, pack_size(length), context);

	pack->holds_keys = false;
	pack->tier = 0;
	pack->length = length;
	copy_interruptibly(pack->bytes, bytes, length);
	return append_pack(packs, pack, context);
}

List *
add_key_pack(List *packs, const char *bytes, size_t length, MemoryContext context)
{
	packs = add_pack(packs, bytes, length, context);
	((Pack *) llast(packs))->holds_keys = true;
	return packs;
}

List *
move_packs(List *packs, List *others, MemoryContext context)
{
	for (int i = 0; i < list_length(others); i++)
	{
		Pack *pack = list_nth(others, i);

		CHECK_FOR_INTERRUPTS();
		packs = append_pack(packs, block_move(pack, pack_size(pack->length), context), context);
	}
	list_free(others);
	return packs;
}

static RunStream *
pack_stream(const Pack *pack)
{
	StringInfoData bytes = reading_buffer(pack->bytes, pack->length);
	KeyReader *negatives;

	if (!pack->holds_keys)
		return packed_stream(pack->bytes, pack->length);
	negatives = packed_key_reader(&bytes);
	return key_reader_stream(packed_key_reader(&bytes), negatives);
}

List *
append_pack_streams(List *streams, const List *packs)
{
	for (int i = 0; i < list_length(packs); i++)
		streams = lappend(streams, pack_stream(list_nth(packs, i)));
	return streams;
}

bool
append_key_readers(List *readers[2], const List *packs)
{
	for (int i = 0; i < list_length(packs); i++)
	{
		const Pack *pack = list_nth(packs, i);
		StringInfoData bytes = reading_buffer(pack->bytes, pack->length);

		if (!pack->holds_keys)
			return false;
		for (int side = 0; side < 2; side++)
			readers[side] = lappend(readers[side], packed_key_reader(&bytes));
	}
	return true;
}

void
free_packs(List *packs)
{
	for (int i = 0; i < list_length(packs); i++)
		block_free(list_nth(packs, i));
	list_free(packs);
}

StringInfoData
pack_streams(const List *streams)
{
	RunStream *stream = merge_streams(streams, BATCH_RUNS);
	Packer packer = {0};
	Run runs[BATCH_RUNS];
	StringInfoData packed;
	int count;

	initStringInfo(&packed);
	while ((count = stream->read(stream, runs, BATCH_RUNS)) > 0)
	{
		CHECK_FOR_INTERRUPTS();
		pack_runs(&packer, runs, count, &packed);
	}
	return packed;
}

/* Do the last packs fill a tier, and take at most so many bytes? */
static bool
last_tier_is_full(const List *packs, int64 bytes)
{
	if (list_length(packs) < PACKS_PER_TIER)
		return false;
	for (int i = list_length(packs) - PACKS_PER_TIER; i < list_length(packs); i++)
	{
		const Pack *pack = list_nth(packs, i);

		if (pack->holds_keys || pack->tier != ((const Pack *) llast(packs))->tier)
			return false;
		bytes -= (int64) pack->length;
	}
	return bytes >= 0;
}

List *
merge_packs(List *packs, int64 room, MemoryContext context)
{
	while (last_tier_is_full(packs, Min(MAX_PACKED_BYTES, room)))
	{
		int first = list_length(packs) - PACKS_PER_TIER;
		int tier = ((Pack *) llast(packs))->tier;
		List *last = list_copy_tail(packs, first);
		StringInfoData merged = pack_streams(append_pack_streams(NIL, last));

		free_packs(last);
		packs = add_pack(list_truncate(packs, first), merged.data, merged.len, context);
		((Pack *) llast(packs))->tier = tier + 1;
		pfree(merged.data);
	}
	return packs;
}
