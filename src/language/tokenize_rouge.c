/*
 * tokenize_rouge.c
 *	  The tokenizer of the rouge-score package, and its extension to every script.
 */
#include "postgres.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "language/tokenizers.h"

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

	/* The ranges add the length and voicing marks, which belong to neither kana script alone. */
	return script == USCRIPT_HAN || script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA ||
		   script == USCRIPT_THAI || (c >= 0x3031 && c <= 0x30FF) || (c >= 0xFF66 && c <= 0xFF9F);
}

static CharClass
unicode_rule(pg_wchar c)
{
	/* Unicode calls these marks, but as words they would make any two emoji match. */
	bool selects_variant = c >= 0xFE00 && c <= 0xFE0F;

	if (selects_variant ||
		!(U_GET_GC_MASK((UChar32) c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)))
		return SEPARATES;
	return is_written_without_spaces(c) ? STANDS_ALONE : JOINS;
}

Words
tokenize_unicode(Text text)
{
	static Classifier classifier = {unicode_rule};

	return cut_words(text, classify(text, &classifier));
}
