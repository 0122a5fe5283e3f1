/*
 * words.h
 *	  Cutting text into words, which is the step that all tokenizers end with.
 */
#ifndef METRICS_WORDS_H
#define METRICS_WORDS_H

#include "language/text.h"

/* What a character does in its text. A tokenizer may add classes of its own while it works. */
enum
{
	SEPARATES, /* belongs to no word */
	JOINS,	   /* forms a word with its neighbours that do the same */
	STANDS_ALONE,
	FIRST_PRIVATE_CLASS
};

typedef uint8 CharClass;

/* A rule for characters, with its answers for ASCII kept in a table. Start from {rule}. */
typedef struct Classifier
{
	CharClass (*rule)(pg_wchar c);
	bool ready;
	CharClass ascii[128];
} Classifier;

typedef struct Span
{
	int start;
	int end;
} Span;

typedef struct Words
{
	const pg_wchar *chars;
	Span *spans;
	int count;
} Words;

typedef Words (*Tokenizer)(Text text);

/* The class of each character. */
extern CharClass *classify(Text text, Classifier *classifier);

/* Whitespace separates, and all else joins. */
extern CharClass *classify_spaces(Text text);

extern Words cut_words(Text text, const CharClass *classes);
extern Words split_at_spaces(Text text);

#endif
