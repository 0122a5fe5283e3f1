/*
 * array_literal.h
 *	  Noticing a list of references that has arrived as one text.
 */
#ifndef METRICS_ARRAY_LITERAL_H
#define METRICS_ARRAY_LITERAL_H

#include "language/text.h"

/* Is this an array literal of two or more elements? */
extern bool is_array_literal(Text text);

#endif
