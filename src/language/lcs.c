/*
 * lcs.c
 *	  Longest common subsequences, 64 cells of the table at a time.
 *
 * In the usual table, the length for the first i tokens of the reference and the first j of the
 * hypothesis exceeds that for i - 1 by 0 or 1. A column j is kept as a bit for each i, set where
 * the length stays flat, and one addition yields the next column (Crochemore and others, 2001).
 * The reference is taken in blocks of 64 tokens, each through all columns, so that a token's
 * positions are one word and not a vector as long as the text.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"

#include "language/lcs.h"

#define BLOCK_TOKENS 64

LcsWorkspace
lcs_workspace(Tokens hypothesis)
{
	return (LcsWorkspace){palloc0((hypothesis.count + 1) * sizeof(uint64)),
						  palloc(hypothesis.count * sizeof(bool))};
}

/* Returns the length. Unless "table" is NULL it receives all columns, block after block. */
static pg_attribute_always_inline int
fill_table(LcsWorkspace workspace, Tokens reference, Tokens hypothesis, uint64 *table)
{
	int length = 0;

	memset(workspace.carries, 0, hypothesis.count * sizeof(bool));
	for (int start = 0; start < reference.count; start += BLOCK_TOKENS)
	{
		const uint32 *block = reference.ids + start;
		int size = Min(reference.count - start, BLOCK_TOKENS);
		uint64 flat = PG_UINT64_MAX;

		CHECK_FOR_INTERRUPTS();
		for (int i = 0; i < size; i++)
			workspace.positions[block[i]] |= UINT64CONST(1) << i;

		for (int j = 0; j < hypothesis.count; j++)
		{
			uint64 matches = flat & workspace.positions[hypothesis.ids[j]];
			uint64 rest = flat - matches;
			uint64 sum = flat + matches + workspace.carries[j];

			workspace.carries[j] = (matches | (flat & ~sum)) >> (BLOCK_TOKENS - 1);
			flat = sum | rest;
			if (table != NULL)
				*table++ = flat;
		}

		for (int i = 0; i < size; i++)
			workspace.positions[block[i]] = 0;
		length += pg_popcount64(~flat);
	}
	return length;
}

int
lcs_length(LcsWorkspace workspace, Tokens reference, Tokens hypothesis)
{
	return fill_table(workspace, reference, hypothesis, NULL);
}

void
lcs_mark(LcsWorkspace workspace, Tokens reference, Tokens hypothesis, bool *used)
{
	Size blocks = (reference.count + BLOCK_TOKENS - 1) / BLOCK_TOKENS;
	uint64 *table = palloc(blocks * hypothesis.count * sizeof(uint64));
	int left = fill_table(workspace, reference, hypothesis, table);
	int i = reference.count - 1;
	int j = hypothesis.count - 1;

	/* Walk back from both ends. Where it loses nothing, the reference's token is dropped. */
	while (left > 0)
	{
		uint64 flat = table[(Size) (i / BLOCK_TOKENS) * hypothesis.count + j];

		if (reference.ids[i] == hypothesis.ids[j])
		{
			used[i--] = true;
			j--;
			left--;
		}
		else if (flat >> (i % BLOCK_TOKENS) & 1)
			i--;
		else
			j--;
	}
	pfree(table);
}
