/*
 * words.c
 *	  Cutting text into words, by the class of each character.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/words.h"

CharClass *
classify(Text text, Classifier *classifier)
{
	CharClass *classes = palloc(text.length * sizeof(CharClass));

	if (unlikely(!classifier->ready))
	{
		for (pg_wchar c = 0; c < lengthof(classifier->ascii); c++)
			classifier->ascii[c] = classifier->rule(c);
		classifier->ready = true;
	}

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < text.length; i++)
	{
		pg_wchar c = text.chars[i];

		if (likely(c < lengthof(classifier->ascii)))
			classes[i] = classifier->ascii[c];
		else
		{
			CHECK_FOR_INTERRUPTS();
			classes[i] = classifier->rule(c);
		}
	}
	return classes;
}

static CharClass
space_rule(pg_wchar c)
{
	return is_space(c) ? SEPARATES : JOINS;
}

CharClass *
classify_spaces(Text text)
{
	static Classifier spaces = {space_rule};

	return classify(text, &spaces);
}

Words
cut_words(Text text, const CharClass *classes)
{
	Span *spans = palloc((text.length + 1) * sizeof(Span));
	CharClass previous = SEPARATES;
	int started = 0;
	int ended = 0;

	/*
	 * No processor can predict where a word ends, so this loop does not branch on it. It writes
	 * every position down as a start and as an end, and moves on from those that are.
	 */
	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < text.length; i++)
	{
		bool boundary = (previous != JOINS) | (classes[i] != JOINS);

		spans[ended].end = i;
		ended += boundary & (previous != SEPARATES);
		spans[started].start = i;
		started += boundary & (classes[i] != SEPARATES);
		previous = classes[i];
	}
	spans[ended].end = text.length;
	return (Words){text.chars, spans, started};
}

Words
split_at_spaces(Text text)
{
	return cut_words(text, classify_spaces(text));
}
