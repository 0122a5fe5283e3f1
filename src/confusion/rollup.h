/*
 * rollup.h
 *	  Merging confusion matrices of any kinds.
 */
#ifndef METRICS_MATRIX_ROLLUP_H
#define METRICS_MATRIX_ROLLUP_H

#include "confusion/matrix.h"

typedef struct MatrixRollup MatrixRollup;

extern MatrixRollup *matrix_rollup_create(MemoryContext context);

/* Keeps no pointer into the matrix. */
extern void matrix_rollup_add(MatrixRollup *rollup, const Matrix *matrix);

/* NULL if nothing was added. Kinds that cannot be merged are refused here. */
extern Matrix *matrix_rollup_result(const MatrixRollup *rollup);

#endif
