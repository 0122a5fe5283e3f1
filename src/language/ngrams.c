/*
 * ngrams.c
 *	  Counting the n-grams that a hypothesis shares with its references, in linear time.
 *
 * The work goes order by order. An n-gram is the number of its first n - 1 tokens and one token
 * more, so it has an exact key of 64 bits at any order. Only an n-gram that both sides have can
 * start a longer match, so each order has fewer occurrences to look at than the one before.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/buckets.h"
#include "language/ngrams.h"

/* A distinct n-gram of the hypothesis. Number 0 stands for all others, and never matches. */
typedef struct Ngram
{
	uint64 key;
	uint32 next;
	int count;		  /* in the hypothesis */
	int matched;	  /* by the current reference */
	int most_matched; /* by any reference */
} Ngram;

typedef struct NgramTable
{
	Buckets buckets;
	Ngram *ngrams;
} NgramTable;

typedef struct Occurrence
{
	uint32 ngram;
	int end; /* the position of the token that extends it */
} Occurrence;

/* A text, and the occurrences in it that may yet grow into a match, in order. */
typedef struct Frontier
{
	Tokens tokens;
	Occurrence *occurrences;
	int count;
} Frontier;

/* The empty n-gram occurs before every token. */
static Frontier
frontier_create(Tokens tokens)
{
	Occurrence *occurrences = palloc(tokens.count * sizeof(Occurrence));

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < tokens.count; i++)
		occurrences[i] = (Occurrence){0, i};
	return (Frontier){tokens, occurrences, tokens.count};
}

static inline uint64
extended_key(Tokens tokens, Occurrence occurrence)
{
	return (uint64) occurrence.ngram << 32 | tokens.ids[occurrence.end];
}

static inline uint32
find_in_chain(const Ngram *ngrams, uint32 id, uint64 key)
{
	while (id != 0 && ngrams[id].key != key)
		id = ngrams[id].next;
	return id;
}

/* Extends the hypothesis's occurrences by a token, and fills the table with them. */
static void
count_hypothesis(NgramTable table, Frontier hypothesis)
{
	uint32 distinct = 0;

	for (int i = 0; i < hypothesis.count; i++)
	{
		Occurrence *occurrence = &hypothesis.occurrences[i];
		uint64 key = extended_key(hypothesis.tokens, *occurrence);
		uint32 *head = bucket_of(&table.buckets, key);
		uint32 id = find_in_chain(table.ngrams, *head, key);

		CHECK_FOR_INTERRUPTS();
		if (id == 0)
		{
			id = ++distinct;
			table.ngrams[id] = (Ngram){key, *head};
			*head = id;
		}
		table.ngrams[id].count++;
		*occurrence = (Occurrence){id, occurrence->end + 1};
	}
}

/* Extends a reference's occurrences likewise, and returns how many of them match. */
static int
match_reference(NgramTable table, Frontier reference, int *pooled_matches)
{
	int matches = 0;
	int new_matches = 0;

	for (int i = 0; i < reference.count; i++)
	{
		Occurrence *occurrence = &reference.occurrences[i];
		uint64 key = extended_key(reference.tokens, *occurrence);
		uint32 id = find_in_chain(table.ngrams, *bucket_of(&table.buckets, key), key);
		Ngram *ngram = &table.ngrams[id];
		bool is_match = ngram->matched < ngram->count;
		bool is_new = is_match & (ngram->matched == ngram->most_matched);

		CHECK_FOR_INTERRUPTS();
		ngram->matched += is_match;
		ngram->most_matched += is_new;
		matches += is_match;
		new_matches += is_new;
		*occurrence = (Occurrence){id, occurrence->end + 1};
	}
	*pooled_matches += new_matches;
	return matches;
}

/* Keeps the occurrences that both sides have and a token follows, and resets "matched". */
static void
prune(Ngram *ngrams, Frontier *frontier)
{
	Frontier all = *frontier;
	int kept = 0;

	for (int i = 0; i < all.count; i++)
	{
		Occurrence occurrence = all.occurrences[i];
		Ngram *ngram = &ngrams[occurrence.ngram];

		CHECK_FOR_INTERRUPTS();
		ngram->matched = 0;
		all.occurrences[kept] = occurrence;
		kept += (ngram->most_matched > 0) & (occurrence.end < all.tokens.count);
	}
	frontier->count = kept;
}

Matches *
match_ngrams(const Tokens *tokens, int texts, int max_order)
{
	int most = tokens[HYPOTHESIS].count;
	NgramTable table = {buckets_create(most), palloc((most + 1) * sizeof(Ngram))};
	Frontier *frontiers = palloc(texts * sizeof(Frontier));
	Matches *matches = palloc0(texts * sizeof(Matches));

	Assert(max_order <= MAX_NGRAM_ORDER);
	table.ngrams[0] = (Ngram){0};
	for (int text = 0; text < texts; text++)
		frontiers[text] = frontier_create(tokens[text]);

	for (int order = 1; order <= max_order; order++)
	{
		if (order > 1)
		{
			prune(table.ngrams, &frontiers[HYPOTHESIS]);
			buckets_clear(&table.buckets);
		}
		count_hypothesis(table, frontiers[HYPOTHESIS]);
		for (int text = FIRST_REFERENCE; text < texts; text++)
		{
			matches[text].of_order[order] =
				match_reference(table, frontiers[text], &matches[HYPOTHESIS].of_order[order]);
			prune(table.ngrams, &frontiers[text]);
		}
	}

	for (int text = 0; text < texts; text++)
		pfree(frontiers[text].occurrences);
	pfree(table.buckets.heads);
	pfree(table.ngrams);
	return matches;
}
