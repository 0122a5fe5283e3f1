/*
 * porter.h
 *	  The stemmer of ROUGE.
 */
#ifndef METRICS_PORTER_H
#define METRICS_PORTER_H

#include "language/text.h"

/* Stems a word of four or more characters in lower case, in place. It never grows. */
extern Text porter_stem(Text word);

#endif
