/*
 * edit_distance.c
 *	  Levenshtein's distance, 64 cells of the table at a time.
 *
 * Neighbouring cells of the usual table differ by -1, 0 or 1. A column is kept as two bits for each
 * token of the reference, and a few operations yield the next column (Myers, 1999). As in lcs.c,
 * the reference is taken in blocks of 64 tokens.
 *
 * A path of few edits stays near the diagonal, so only a band around that is filled in, and it is
 * widened until no path outside it could be shorter (Ukkonen, 1985).
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/edit_distance.h"

#define BLOCK_TOKENS 64
#define FIRST_SLACK 64
#define SLACK_GROWTH 4

typedef struct EditTable
{
	Tokens reference;
	Tokens hypothesis;
	uint64 *positions; /* for each token id, where it is in the current block; otherwise all 0 */
	int8 *steps;	   /* for each column, its last filled cell less the one to the left of that */
} EditTable;

void
drop_common_ends(Tokens *a, Tokens *b)
{
	int shorter = Min(a->count, b->count);
	int prefix = 0;
	int suffix = 0;

	while (prefix < shorter && a->ids[prefix] == b->ids[prefix])
		prefix++;
	while (prefix + suffix < shorter &&
		   a->ids[a->count - 1 - suffix] == b->ids[b->count - 1 - suffix])
		suffix++;
	*a = (Tokens){a->ids + prefix, a->count - prefix - suffix};
	*b = (Tokens){b->ids + prefix, b->count - prefix - suffix};
}

/* Takes a block through the columns from "first" to before "end". It enters them by deletions. */
static void
fill_block(EditTable table, Tokens block, int first, int end)
{
	int last_row = block.count - 1;
	uint64 above_upper = PG_UINT64_MAX; /* the cells that exceed their upper neighbour */
	uint64 below_upper = 0;

	for (int i = 0; i < block.count; i++)
		table.positions[block.ids[i]] |= UINT64CONST(1) << i;

	for (int j = first; j < end; j++)
	{
		uint64 top_rises = table.steps[j] > 0;
		uint64 top_falls = table.steps[j] < 0;
		uint64 free = table.positions[table.hypothesis.ids[j]] | below_upper | top_falls;
		uint64 as_diagonal = (((free & above_upper) + above_upper) ^ above_upper) | free;
		uint64 above_left = below_upper | ~(as_diagonal | above_upper);
		uint64 below_left = above_upper & as_diagonal;

		table.steps[j] =
			(int8) ((int) (above_left >> last_row & 1) - (int) (below_left >> last_row & 1));
		above_left = above_left << 1 | top_rises;
		below_left = below_left << 1 | top_falls;
		above_upper = below_left | ~(as_diagonal | above_left);
		below_upper = above_left & as_diagonal;
	}

	for (int i = 0; i < block.count; i++)
		table.positions[block.ids[i]] = 0;
}

/*
 * The edits of a path that is at least as good as any within "slack" diagonals of those that lie
 * between the table's corners.
 */
static int
fill_band(EditTable table, int slack)
{
	int rows = table.reference.count;
	int columns = table.hypothesis.count;
	int left = Max(rows - columns, 0) + slack;
	int right = Max(columns - rows, 0) + slack;
	int edits = rows;

	memset(table.steps, 1, columns);
	for (int start = 0; start < rows; start += BLOCK_TOKENS)
	{
		Tokens block = {table.reference.ids + start, Min(rows - start, BLOCK_TOKENS)};

		CHECK_FOR_INTERRUPTS();
		fill_block(table, block, Max(start - left, 0), Min(start + block.count + right, columns));
	}

	/* Along the band's lower edge, each row adds a deletion and each column its last step. */
	for (int j = 0; j < columns; j++)
		edits += table.steps[j];
	return edits;
}

int
edit_distance(Tokens reference, Tokens hypothesis)
{
	int ids = hypothesis.count + 1;
	int gap = abs(reference.count - hypothesis.count);
	int slack = FIRST_SLACK;
	EditTable table;

	drop_common_ends(&reference, &hypothesis);
	if (reference.count == 0 || hypothesis.count == 0)
		return gap;

	table = (EditTable){reference, hypothesis, palloc0(ids * sizeof(uint64)),
						palloc(hypothesis.count * sizeof(int8))};
	for (;;)
	{
		int edits = fill_band(table, slack);

		/* To stray a diagonal further and come back takes two more edits. */
		int needed = (edits - gap) / 2;

		if (needed <= slack)
			return edits;
		slack = Min(needed, slack * SLACK_GROWTH);
	}
}
