/*
 * edit_distance.h
 *	  The fewest substitutions, insertions and deletions that turn one text into another.
 */
#ifndef METRICS_EDIT_DISTANCE_H
#define METRICS_EDIT_DISTANCE_H

#include "language/tokens.h"

/* Drops the tokens that both start or end with, which changes no distance. */
extern void drop_common_ends(Tokens *a, Tokens *b);

/* Takes memory linear in the hypothesis, and time that grows with the length times the distance. */
extern int edit_distance(Tokens reference, Tokens hypothesis);

#endif
