/*
 * margins.h
 *	  Each class against the rest, kept up row by row for a window.
 */
#ifndef METRICS_MARGINS_H
#define METRICS_MARGINS_H

#include "confusion/kappa.h"
#include "confusion/reading.h"

typedef struct Margins Margins;

/* For numbers or text. The margins last as long as "context". */
extern Margins *margins_create(ClassKind kind, MemoryContext context);

/* A negative weight takes a row out. Gives false if a sum has been rounded. */
extern bool margins_add(Margins *margins, const Class *actual, const Class *predicted,
						double weight);

/* Is there a class that no binary matrix has? */
extern bool margins_are_multiclass(const Margins *margins);

/* Would read_matrix_and_warn warn of these multiclass margins? */
extern bool margins_deserve_warning(const Margins *margins);

/*
 * Readings of multiclass margins, for the formulas alone: their matrix has no names and no cells.
 * The pooled one has a single class, with the hits and errors of all.
 */
extern Reading read_pooled_margins(const Margins *margins);

/* These give false where only the cells can tell the result to all its digits. */
extern bool read_margins(const Margins *margins, Reading *reading);
extern bool read_margins_as_grades(const Margins *margins, Grading *grading);

#endif
