/*
 * tokenize_squad.c
 *	  The words of a SQuAD answer, which has lost its ASCII punctuation and its articles.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "miscadmin.h"

#include "language/tokenizers.h"

static Text
remove_punctuation(Text text)
{
	int length = 0;

	for (int i = 0; i < text.length; i++)
	{
		text.chars[length] = text.chars[i];
		length += !is_ascii_punctuation(text.chars[i]);
	}
	return (Text){text.chars, length};
}

/* An article ends where \b would match in Python, and not only at whitespace. */
static CharClass
boundary_rule(pg_wchar c)
{
	return U_GET_GC_MASK((UChar32) c) & (U_GC_L_MASK | U_GC_N_MASK) ? JOINS : SEPARATES;
}

static void
blank_articles(Text text)
{
	static Classifier classifier = {boundary_rule};
	Words words = cut_words(text, classify(text, &classifier));

	for (int i = 0; i < words.count; i++)
	{
		Span span = words.spans[i];
		Text word = {text.chars + span.start, span.end - span.start};

		CHECK_FOR_INTERRUPTS();
		if (text_equals(word, "a") || text_equals(word, "an") || text_equals(word, "the"))
		{
			for (int j = 0; j < word.length; j++)
				word.chars[j] = ' ';
		}
	}
	pfree(words.spans);
}

Words
tokenize_squad(Text text)
{
	text = remove_punctuation(text);
	blank_articles(text);
	return split_at_spaces(text);
}
