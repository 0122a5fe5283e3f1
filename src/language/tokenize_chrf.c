/*
 * tokenize_chrf.c
 *	  The words of chrF++: split at whitespace, and each rid of one punctuation mark.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "language/tokenizers.h"

Words
tokenize_chrf(Text text)
{
	CharClass *classes = classify_spaces(text);
	Words words = cut_words(text, classes);

	for (int i = 0; i < words.count; i++)
	{
		int first = words.spans[i].start;
		int last = words.spans[i].end - 1;

		CHECK_FOR_INTERRUPTS();
		if (is_ascii_punctuation(text.chars[last]))
			classes[last] = STANDS_ALONE;
		else if (is_ascii_punctuation(text.chars[first]))
			classes[first] = STANDS_ALONE;
	}
	pfree(words.spans);
	return cut_words(text, classes);
}
