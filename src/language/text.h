/*
 * text.h
 *	  Text as Unicode code points, and the classes of characters that several tools share.
 */
#ifndef METRICS_TEXT_H
#define METRICS_TEXT_H

#include "mb/pg_wchar.h"

/* A text owns its characters, and tokenizers edit them in place. */
typedef struct Text
{
	pg_wchar *chars;
	int length;
} Text;

typedef enum LetterCase
{
	KEEP_CASE,
	LOWER_CASE
} LetterCase;

/* Decodes text that is in the database's encoding. */
extern Text decode_text(const char *data, int bytes, LetterCase letter_case);

extern Text copy_text(Text text);

/* Whitespace as Python's str.split sees it, since the reference tools all split that way. */
static inline bool
is_space(pg_wchar c)
{
	if (c < 0x80)
		return (c >= 0x09 && c <= 0x0D) || (c >= 0x1C && c <= 0x20);
	return c == 0x85 || c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 ||
		   c == 0x2029 || c == 0x202F || c == 0x205F || c == 0x3000;
}

static inline Text
trim_end(Text text)
{
	while (text.length > 0 && is_space(text.chars[text.length - 1]))
		text.length--;
	return text;
}

static inline Text
trim_start(Text text)
{
	while (text.length > 0 && is_space(text.chars[0]))
		text = (Text){text.chars + 1, text.length - 1};
	return text;
}

static inline bool
is_ascii_digit(pg_wchar c)
{
	return c >= '0' && c <= '9';
}

static inline bool
is_ascii_alphanumeric(pg_wchar c)
{
	return is_ascii_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool
is_ascii_punctuation(pg_wchar c)
{
	return c > ' ' && c <= '~' && !is_ascii_alphanumeric(c);
}

/* Are the characters at this position of the text those of an ASCII string? */
static inline bool
text_has_at(Text text, int position, const char *ascii)
{
	for (; *ascii != '\0'; ascii++, position++)
	{
		if (position >= text.length || text.chars[position] != (pg_wchar) *ascii)
			return false;
	}
	return true;
}

static inline bool
text_equals(Text text, const char *ascii)
{
	return text_has_at(text, 0, ascii) && (size_t) text.length == strlen(ascii);
}

#endif
