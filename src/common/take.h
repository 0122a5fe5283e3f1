/*
 * take.h
 *	  Reading the text form of a stored type.
 *
 * Each function skips spaces, and moves past what it names if that comes next.
 */
#ifndef METRICS_TAKE_H
#define METRICS_TAKE_H

#include <ctype.h>

static inline bool
take(const char **input, const char *token)
{
	while (isspace((unsigned char) **input))
		(*input)++;
	if (strncmp(*input, token, strlen(token)) != 0)
		return false;
	*input += strlen(token);
	return true;
}

static inline bool
take_end(const char **input)
{
	return take(input, "") && **input == '\0';
}

/* The name of a field, and its equals sign. */
static inline bool
take_name(const char **input, const char *name)
{
	return take(input, name) && take(input, "=");
}

static inline bool
take_number(const char **input, double *number)
{
	const char *start = *input;

	*number = strtod(start, (char **) input);
	return *input != start;
}

static inline bool
take_integer(const char **input, int64 *integer)
{
	const char *start = *input;

	errno = 0;
	*integer = strtoll(start, (char **) input, 10);
	return *input != start && errno == 0;
}

static inline bool
take_version(const char **input, int64 *version)
{
	return take(input, "v") && isdigit((unsigned char) **input) && take_integer(input, version);
}

#endif
