/*
 * tokens.h
 *	  Words as small numbers, which is how the metrics compare them.
 */
#ifndef METRICS_TOKENS_H
#define METRICS_TOKENS_H

#include "language/segment.h"
#include "language/words.h"

/*
 * The words of a hypothesis are numbered from 1, so none exceeds its length. Every other word of a
 * reference is 0: references are only ever compared with the hypothesis.
 */
typedef struct Tokens
{
	uint32 *ids;
	int count;
} Tokens;

/* These return an array with an element for each text of a segment. */
extern Words *segment_words(Segment segment, Tokenizer tokenizer);
extern Tokens *number_words(const Words *words, int texts);

static inline Tokens *
segment_tokens(Segment segment, Tokenizer tokenizer)
{
	return number_words(segment_words(segment, tokenizer), segment.count);
}

#endif
