/*
 * class_array.h
 *	  Reading an array of classes, or its literal.
 */
#ifndef METRICS_CLASS_ARRAY_H
#define METRICS_CLASS_ARRAY_H

#include "common/label.h"

/* For arrays of classes and of their probabilities. It has room for a model's vocabulary. */
#define MAX_ARRAY_LENGTH 1000000

/* How to read the elements of one argument. Start from its name and a context to keep it in. */
typedef struct ElementReader
{
	const char *argument;
	MemoryContext context;
	Oid type; /* taken from the array itself, so that no fn_expr is needed */
	int16 type_length;
	bool by_value;
	char alignment;
	LabelReader element;
} ElementReader;

typedef struct ClassArray
{
	ClassKind kind;
	bool has_nulls; /* which are left out */
	int count;
	Class *classes;
} ClassArray;

extern void report_long_array(const char *argument, int length) __attribute__((noreturn));

/* The classes may point into the array. */
extern ClassArray read_class_array(ElementReader *reader, Datum array);

/* A quoted literal or a driver's list has no type, and so arrives as text. */
extern bool starts_like_array(Datum string);
extern Datum parse_array_literal(Datum string, Oid element_type);

/* Like read_class, and a boolean is 0 or 1. */
static inline Class
read_any_class(const LabelReader *reader, Datum value)
{
	if (reader->kind == KIND_BOOLEAN)
		return (Class){.number = DatumGetBool(value)};
	return read_class(reader, value);
}

static inline void
check_array_length(const char *argument, int length)
{
	if (unlikely(length > MAX_ARRAY_LENGTH))
		report_long_array(argument, length);
}

#endif
