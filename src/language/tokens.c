/*
 * tokens.c
 *	  Numbering the words of a segment.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"

#include "language/buckets.h"
#include "language/tokens.h"

#define SHORT_WORD 8
#define HASHED (UINT64CONST(1) << 63)

typedef struct Spelling
{
	uint64 key;
	const pg_wchar *chars;
	int length;
	uint32 next;
} Spelling;

typedef struct Vocabulary
{
	Buckets buckets;
	Spelling *spellings;
	uint32 count;
} Vocabulary;

/* Most words are short and ASCII, and fit their key whole. Any other has its hash as the key. */
static inline uint64
word_key(const pg_wchar *chars, int length, uint64 seed)
{
	uint64 key = length;
	pg_wchar all = 0;

	/* The last character fills the rest, since a loop as long as the word is hard to predict. */
#pragma GCC unroll 8
	for (int i = 0; i < SHORT_WORD; i++)
	{
		pg_wchar c = chars[Min(i, length - 1)];

		key = key << 7 | c;
		all |= c;
	}
	if (length <= SHORT_WORD && all < 0x80)
		return key;
	return HASHED | hash_bytes_extended((const unsigned char *) chars,
										length * (int) sizeof(pg_wchar), seed);
}

/* The number of a word. An unknown one is added if "learn" is set, and is 0 otherwise. */
static inline uint32
word_id(Vocabulary *vocabulary, const pg_wchar *chars, int length, bool learn)
{
	uint64 key = word_key(chars, length, vocabulary->buckets.secret);
	uint32 *head = bucket_of(&vocabulary->buckets, key);

	for (uint32 id = *head; id != 0; id = vocabulary->spellings[id].next)
	{
		const Spelling *known = &vocabulary->spellings[id];

		if (known->key == key && known->length == length &&
			(!(key & HASHED) || memcmp(known->chars, chars, length * sizeof(pg_wchar)) == 0))
			return id;
	}
	if (!learn)
		return 0;
	vocabulary->spellings[++vocabulary->count] = (Spelling){key, chars, length, *head};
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
