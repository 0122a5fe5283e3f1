/*
 * tokenize_bleu.c
 *	  The tokenizers that sacreBLEU calls 13a, intl, zh and char.
 *
 * sacreBLEU defines them as a series of substitutions that insert spaces. Here each character gets
 * a class, and one pass settles those whose fate depends on their neighbours.
 */
#include "postgres.h"

#include <unicode/uchar.h>

#include "miscadmin.h"

#include "language/tokenizers.h"

enum
{
	DIGIT = FIRST_PRIVATE_CLASS,
	MARK,  /* stands alone, except within a number */
	HYPHEN /* stands alone after a digit */
};

/*
 * Gives digits, marks and hyphens their final class. "edge" is what the ends of the text act as.
 *
 * sacreBLEU first splits off each mark that follows a non-digit, and then each that precedes one.
 * The matches of a substitution never overlap, so a mark that the first has taken cannot also be
 * the non-digit before the next: "a..5" gives "a", "." and ".5".
 */
static Words
cut_around_numbers(Text text, Classifier *classifier, CharClass edge)
{
	CharClass *classes = classify(text, classifier);
	int last_digit = edge == DIGIT ? -1 : -2;
	int last_taken = -2;

	CHECK_FOR_INTERRUPTS();
	for (int i = 0; i < text.length; i++)
	{
		if (likely(classes[i] < FIRST_PRIVATE_CLASS))
			continue;

		if (classes[i] == DIGIT)
		{
			classes[i] = JOINS;
			last_digit = i;
		}
		else if (classes[i] == HYPHEN)
			classes[i] = i > 0 && last_digit == i - 1 ? STANDS_ALONE : JOINS;
		else if (last_digit != i - 1 && last_taken != i - 1)
		{
			classes[i] = STANDS_ALONE;
			last_taken = i;
		}
		else
			classes[i] =
				(i + 1 < text.length ? classes[i + 1] : edge) == DIGIT ? JOINS : STANDS_ALONE;
	}
	return cut_words(text, classes);
}

/* Replaces each occurrence of a pattern by one character, or by nothing if that is 0. */
static Text
replace_all(Text text, const char *pattern, char replacement)
{
	int length = 0;

	for (int i = 0; i < text.length;)
	{
		CHECK_FOR_INTERRUPTS();
		if (!text_has_at(text, i, pattern))
			text.chars[length++] = text.chars[i++];
		else
		{
			i += (int) strlen(pattern);
			if (replacement != 0)
				text.chars[length++] = (pg_wchar) replacement;
		}
	}
	return (Text){text.chars, length};
}

static Text
remove_markup(Text text)
{
	int first = 0;

	while (first < text.length && text.chars[first] != '<' && text.chars[first] != '\n' &&
		   text.chars[first] != '&')
		first++;
	if (first == text.length)
		return text;

	/* The order matters: "&amp;lt;" ends as "<", but "&amp;quot;" as "&quot;". */
	text = replace_all(text, "<skipped>", 0);
	text = replace_all(text, "-\n", 0);
	text = replace_all(text, "&quot;", '"');
	text = replace_all(text, "&amp;", '&');
	text = replace_all(text, "&lt;", '<');
	return replace_all(text, "&gt;", '>');
}

static CharClass
western_rule(pg_wchar c)
{
	if (is_space(c))
		return SEPARATES;
	if (is_ascii_digit(c))
		return DIGIT;
	if (c == '.' || c == ',')
		return MARK;
	if (c == '-')
		return HYPHEN;
	return is_ascii_punctuation(c) && c != '\'' ? STANDS_ALONE : JOINS;
}

Words
tokenize_13a(Text text)
{
	static Classifier classifier = {western_rule};

	/* Only this tokenizer pads its text with spaces, so only it splits "5." at the very end. */
	return cut_around_numbers(remove_markup(trim_end(text)), &classifier, SEPARATES);
}

static CharClass
international_rule(pg_wchar c)
{
	uint32 category = U_GET_GC_MASK((UChar32) c);

	if (category & U_GC_N_MASK)
		return DIGIT;
	if (category & U_GC_P_MASK)
		return MARK;
	if (category & U_GC_S_MASK)
		return STANDS_ALONE;
	return is_space(c) ? SEPARATES : JOINS;
}

Words
tokenize_intl(Text text)
{
	static Classifier classifier = {international_rule};

	return cut_around_numbers(trim_end(text), &classifier, DIGIT);
}

static CharClass
chinese_rule(pg_wchar c)
{
	/* The first range is sacreBLEU's slip for U+20000 to U+2A6D6, and its scores depend on it. */
	static const pg_wchar ranges[][2] = {
		{0x2001, 0x2A6D}, {0x2E80, 0x2FDF}, {0x2FF0, 0x303F}, {0x3100, 0x312F}, {0x31A0, 0x31EF},
		{0x3200, 0x4DB5}, {0x4E00, 0x9FBB}, {0xF900, 0xFA2D}, {0xFA30, 0xFA6A}, {0xFA70, 0xFAD9},
		{0xFE10, 0xFE1F}, {0xFE30, 0xFE4F}, {0xFF00, 0xFFEF}};

	for (size_t i = 0; i < lengthof(ranges) && c >= ranges[i][0]; i++)
	{
		if (c <= ranges[i][1] && !is_space(c))
			return STANDS_ALONE;
	}
	return western_rule(c);
}

Words
tokenize_zh(Text text)
{
	static Classifier classifier = {chinese_rule};

	return cut_around_numbers(trim_start(trim_end(text)), &classifier, DIGIT);
}

static CharClass
character_rule(pg_wchar c)
{
	return is_space(c) ? SEPARATES : STANDS_ALONE;
}

Words
tokenize_char(Text text)
{
	static Classifier classifier = {character_rule};

	return cut_words(text, classify(text, &classifier));
}
