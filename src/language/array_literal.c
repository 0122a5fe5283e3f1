/*
 * array_literal.c
 *	  Noticing a list of references that has arrived as one text.
 *
 * Before version 16 the server's array input can only say no by raising an error, so this follows
 * its grammar. JSON fails it at the colon after the first key.
 */
#include "postgres.h"

#include "language/array_literal.h"

typedef struct Scanner
{
	Text text;
	int position;
} Scanner;

/* 0 past the end, since no text holds that character. */
static pg_wchar
peek(const Scanner *scanner)
{
	return scanner->position < scanner->text.length ? scanner->text.chars[scanner->position] : 0;
}

static void
skip_spaces(Scanner *scanner)
{
	while (peek(scanner) == ' ' || (peek(scanner) >= '\t' && peek(scanner) <= '\r'))
		scanner->position++;
}

static bool
take(Scanner *scanner, pg_wchar wanted)
{
	skip_spaces(scanner);
	if (peek(scanner) != wanted)
		return false;
	scanner->position++;
	return true;
}

static bool
take_element(Scanner *scanner)
{
	bool quoted = take(scanner, '"');
	int start = scanner->position;

	for (pg_wchar c = peek(scanner); c != 0 && c != '"'; c = peek(scanner))
	{
		if (!quoted && (c == ',' || c == '{' || c == '}'))
			break;
		scanner->position += c == '\\' ? 2 : 1;
	}
	return quoted ? take(scanner, '"') : scanner->position > start;
}

bool
is_array_literal(Text text)
{
	Scanner scanner = {text};
	int dimensions = 0;
	int depth = 0;
	int elements = 0;

	do
	{
		while (take(&scanner, '{'))
			depth++;
		if (elements++ == 0)
			dimensions = depth;
		if (depth == 0 || depth != dimensions || !take_element(&scanner))
			return false;
		while (depth > 0 && take(&scanner, '}'))
			depth--;
	} while (depth > 0 && take(&scanner, ','));

	skip_spaces(&scanner);
	return depth == 0 && elements >= 2 && scanner.position == text.length;
}
