/*
 * points.h
 *	  The four counts at one threshold, or at each along the curve.
 */
#ifndef METRICS_POINTS_H
#define METRICS_POINTS_H

#include "confusion/matrix.h"
#include "runs/cursor.h"

typedef struct CurvePoint
{
	double threshold;
	double fpr;
	double tpr;
	Counts counts;
} CurvePoint;

typedef void (*PointVisitor)(const CurvePoint *point, void *arg);

/* The threshold that flags nothing: infinity, or NaN if that is itself a score. */
extern double threshold_above_all(RunCursor *cursor);

extern Counts counts_at(RunCursor *cursor, double threshold);

/* From the highest threshold down, and no more than max_points, which is at least 2. */
extern void visit_points(RunCursor *cursor, bool with_origin, int64 max_points, PointVisitor visit,
						 void *arg);

#endif
