/*
 * words.c
 *	  Cutting text into words, by the class of each character.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/words.h"

StaticAssertDecl(sizeof(Span) == 2 * sizeof(int), "a Span must be two edges");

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
	/* Between two characters a word may end, or start, or both. */
	static const uint8 edges_between[][4] = {
		[SEPARATES] = {[JOINS] = 1, [STANDS_ALONE] = 1},
		[JOINS] = {[SEPARATES] = 1, [STANDS_ALONE] = 2},
		[STANDS_ALONE] = {[SEPARATES] = 1, [JOINS] = 2, [STANDS_ALONE] = 2}};

	/* Starts and ends alternate, so a list of edges is an array of spans. */
	int *edges = palloc((text.length + 1) * sizeof(Span));
	size_t count = 0;
	CharClass previous = SEPARATES;

	/* A branch at each edge would be mispredicted, so write every position and keep the edges. */
	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < text.length; i++)
	{
		CharClass current = classes[i];

		edges[count] = edges[count + 1] = i;
		count += edges_between[previous][current];
		previous = current;
	}
	edges[count] = text.length;
	return (Words){text.chars, (Span *) edges, (int) (count + 1) / 2};
}

Words
split_at_spaces(Text text)
{
	return cut_words(text, classify_spaces(text));
}
