/*
 * folding.h
 *	  The name of a class without the differences that people do not mean. Nothing here can fail.
 */
#ifndef METRICS_FOLDING_H
#define METRICS_FOLDING_H

#include "nodes/bitmapset.h"

typedef enum Folding
{
	FOLD_SPACES = 1,		/* outer white space */
	FOLD_CASE = 2,			/* letter case */
	FOLD_NORMALIZATION = 4, /* composed and decomposed characters */
	FOLD_WIDTH = 8,			/* full-width, half-width and no-break forms */
	FOLD_FULL_STOP = 16,	/* the end of a sentence, as a language model answers */
	FOLD_FRACTION = 32,		/* the .0 of a whole number */
	FOLD_ALL = 63
} Folding;

/* A key to compare, not to show. "foldings" is a set of Foldings. */
extern char *fold_class(const char *name, int foldings);

/* Adds the code points that FOLD_SPACES takes off a name. */
extern Bitmapset *add_outer_spaces(Bitmapset *spaces, const char *name);

/* Adds the code points that FOLD_WIDTH replaces in a name, each by its usual_form(). */
extern Bitmapset *add_width_variants(Bitmapset *variants, const char *name);
extern int32 usual_form(int32 character);

#endif
