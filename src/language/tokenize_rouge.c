/*
 * tokenize_rouge.c
 *	  The tokenizer of the rouge-score package, and its extension to every script.
 */
#include "postgres.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "language/tokenizers.h"

#define ZERO_WIDTH_NON_JOINER 0x200C
#define ZERO_WIDTH_JOINER 0x200D

enum
{
	JOINER = FIRST_PRIVATE_CLASS /* belongs to a word only inside it */
};

static CharClass
ascii_rule(pg_wchar c)
{
	return is_ascii_alphanumeric(c) ? JOINS : SEPARATES;
}

Words
tokenize_ascii(Text text)
{
	static Classifier classifier = {ascii_rule};

	return cut_words(text, classify(text, &classifier));
}

static bool
is_written_without_spaces(pg_wchar c)
{
	UErrorCode status = U_ZERO_ERROR;
	UScriptCode script = uscript_getScript((UChar32) c, &status);

	if (uscript_breaksBetweenLetters(script) ||
		u_getIntPropertyValue((UChar32) c, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT)
		return true;

	/* Neither property has these two scripts, or the marks that both kinds of kana share. */
	return script == USCRIPT_JAVANESE || script == USCRIPT_BALINESE ||
		   (c >= 0x3031 && c <= 0x30FF) || (c >= 0xFF66 && c <= 0xFF9F);
}

static CharClass
unicode_rule(pg_wchar c)
{
	/* Unicode calls these marks, but as words they would make any two emoji match. */
	bool selects_variant = c >= 0xFE00 && c <= 0xFE0F;

	if (c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER)
		return JOINER;
	if (selects_variant ||
		!(U_GET_GC_MASK((UChar32) c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)))
		return SEPARATES;
	return is_written_without_spaces(c) ? STANDS_ALONE : JOINS;
}

static void
settle_joiners(CharClass *classes, int length)
{
	CharClass *end = classes + length;
	CharClass *first = memchr(classes, JOINER, length);

	while (first != NULL)
	{
		CharClass *next = first;
		bool inside;

		while (next < end && *next == JOINER)
			next++;
		inside = first > classes && first[-1] == JOINS && next < end && *next == JOINS;
		memset(first, inside ? JOINS : SEPARATES, next - first);
		first = memchr(next, JOINER, end - next);
	}
}

Words
tokenize_unicode(Text text)
{
	static Classifier classifier = {unicode_rule};
	CharClass *classes = classify(text, &classifier);

	settle_joiners(classes, text.length);
	return cut_words(text, classes);
}
