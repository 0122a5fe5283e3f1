/*
 * rouge_lsum.c
 *	  The matches of rougeLsum, which compares two summaries line by line.
 *
 * A token of the reference is a candidate if it is in the longest common subsequence of its line
 * with any line of the hypothesis. Each token of the hypothesis then matches at most one candidate.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/lcs.h"
#include "language/rouge_lsum.h"

/* The product of two lines' lengths. At a bit for each pair of tokens this is about 125 MB. */
#define MAX_TOKEN_PAIRS 1000000000

typedef struct Lines
{
	Tokens *lines;
	int count;
	int longest;
} Lines;

static bool
follows_newline(Words words, int word)
{
	for (int i = words.spans[word - 1].end; i < words.spans[word].start; i++)
	{
		if (words.chars[i] == '\n')
			return true;
	}
	return false;
}

/* The lines that have any tokens. */
static Lines
split_lines(Words words, Tokens tokens)
{
	Lines split = {palloc(tokens.count * sizeof(Tokens))};

	for (int start = 0, end = 1; end <= tokens.count; end++)
	{
		CHECK_FOR_INTERRUPTS();
		if (end == tokens.count || follows_newline(words, end))
		{
			split.lines[split.count++] = (Tokens){tokens.ids + start, end - start};
			split.longest = Max(split.longest, end - start);
			start = end;
		}
	}
	return split;
}

static void
check_line_lengths(int reference, int hypothesis)
{
	if ((int64) reference * hypothesis > MAX_TOKEN_PAIRS)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("lines of %d tokens in reference and %d in prediction are too long for "
					   "rougeLsum",
					   reference, hypothesis),
				errdetail("The product of the two lengths must be at most %d.", MAX_TOKEN_PAIRS),
				errhint("Put each sentence on a line, as in replace(reference, '. ', E'.\\n'), or "
						"use variant => 'rougeL'."));
}

static Tokens
find_candidates(LcsWorkspace workspace, Tokens tokens, Lines reference, Lines hypothesis)
{
	bool *used = palloc0(tokens.count * sizeof(bool));
	Tokens candidates = {palloc(tokens.count * sizeof(uint32))};

	for (int i = 0; i < reference.count; i++)
	{
		Tokens line = reference.lines[i];

		for (int j = 0; j < hypothesis.count; j++)
			lcs_mark(workspace, line, hypothesis.lines[j], used + (line.ids - tokens.ids));
	}
	for (int i = 0; i < tokens.count; i++)
	{
		if (used[i])
			candidates.ids[candidates.count++] = tokens.ids[i];
	}
	return candidates;
}

Matches *
match_lines(const Words *words, const Tokens *tokens, int texts)
{
	LcsWorkspace workspace = lcs_workspace(tokens[HYPOTHESIS]);
	Lines *lines = palloc(texts * sizeof(Lines));
	Tokens *candidates = palloc(texts * sizeof(Tokens));

	lines[HYPOTHESIS] = split_lines(words[HYPOTHESIS], tokens[HYPOTHESIS]);
	for (int i = FIRST_REFERENCE; i < texts; i++)
	{
		lines[i] = split_lines(words[i], tokens[i]);
		check_line_lengths(lines[i].longest, lines[HYPOTHESIS].longest);
	}

	candidates[HYPOTHESIS] = tokens[HYPOTHESIS];
	for (int i = FIRST_REFERENCE; i < texts; i++)
		candidates[i] = find_candidates(workspace, tokens[i], lines[i], lines[HYPOTHESIS]);
	return match_ngrams(candidates, texts, 1);
}
