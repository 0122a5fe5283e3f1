/*
 * tokens.c
 *	  Numbering the words of a segment.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"

#include "language/buckets.h"
#include "language/tokens.h"

typedef struct Spelling
{
	const pg_wchar *chars;
	int bytes;
	uint32 next;
} Spelling;

typedef struct Vocabulary
{
	Buckets buckets;
	Spelling *spellings;
	uint32 count;
} Vocabulary;

/* The number of a word. An unknown one is added if "learn" is set, and is 0 otherwise. */
static inline uint32
word_id(Vocabulary *vocabulary, const pg_wchar *chars, int length, bool learn)
{
	int bytes = length * (int) sizeof(pg_wchar);
	uint64 hash =
		hash_bytes_extended((const unsigned char *) chars, bytes, vocabulary->buckets.secret);
	uint32 *head = bucket_of(&vocabulary->buckets, hash);

	for (uint32 id = *head; id != 0; id = vocabulary->spellings[id].next)
	{
		const Spelling *known = &vocabulary->spellings[id];

		if (known->bytes == bytes && memcmp(known->chars, chars, bytes) == 0)
			return id;
	}
	if (!learn)
		return 0;
	vocabulary->spellings[++vocabulary->count] = (Spelling){chars, bytes, *head};
	return *head = vocabulary->count;
}

Words *
segment_words(Segment segment, Tokenizer tokenizer)
{
	Words *words = palloc(segment.count * sizeof(Words));

	for (int i = 0; i < segment.count; i++)
		words[i] = tokenizer(segment.texts[i]);
	return words;
}

Tokens *
number_words(const Words *words, int texts)
{
	int most = words[HYPOTHESIS].count;
	Vocabulary vocabulary = {buckets_create(most), palloc((most + 1) * sizeof(Spelling))};
	Tokens *tokens = palloc(texts * sizeof(Tokens));

	for (int text = 0; text < texts; text++)
	{
		int count = words[text].count;
		uint32 *ids = palloc(count * sizeof(uint32));

		for (int i = 0; i < count; i++)
		{
			Span span = words[text].spans[i];

			CHECK_FOR_INTERRUPTS();
			ids[i] = word_id(&vocabulary, words[text].chars + span.start, span.end - span.start,
							 text == HYPOTHESIS);
		}
		tokens[text] = (Tokens){ids, count};
	}
	pfree(vocabulary.buckets.heads);
	pfree(vocabulary.spellings);
	return tokens;
}
