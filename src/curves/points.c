/*
 * points.c
 *	  The four counts at one threshold, or at each along the curve.
 */
#include "postgres.h"

#include "curves/points.h"

/*
 * Passes on a curve's two ends, and the point that is nearest to each of some marks that are spaced
 * evenly between them. So a long straight stretch keeps both of its corners.
 */
typedef struct Thinner
{
	PointVisitor visit;
	void *arg;
	bool keeps_all;
	double gaps; /* between the marks and the ends */
	double start;
	double length;
	double marks_passed;
	int64 points_seen;
	CurvePoint held; /* its fate depends on where the next point lies */
} Thinner;

double
threshold_above_all(RunCursor *cursor)
{
	return top_score(cursor) == INFINITY ? NAN : INFINITY;
}

Counts
counts_at(RunCursor *cursor, double threshold)
{
	Sum positives[2] = {{0}};
	Sum negatives[2] = {{0}};

	foreach_run(run, cursor)
	{
		bool flagged = run_score(run) >= threshold;

		sum_add(&positives[flagged], run->positive);
		sum_add(&negatives[flagged], run->negative);
	}
	return (Counts){sum_value(positives[true]), sum_value(negatives[true]),
					sum_value(positives[false]), sum_value(negatives[false])};
}

/* The way along the ROC curve, in steps up and across. An undefined rate adds nothing. */
static double
distance(const CurvePoint *point)
{
	return (isnan(point->fpr) ? 0 : point->fpr) + (isnan(point->tpr) ? 0 : point->tpr);
}

static void
thin(Thinner *thinner, const CurvePoint *point)
{
	if (thinner->points_seen++ == 0)
	{
		thinner->start = distance(point);
		thinner->length -= thinner->start;
	}
	else if (thinner->keeps_all)
		thinner->visit(&thinner->held, thinner->arg);
	else
	{
		double halfway = (distance(&thinner->held) + distance(point)) / 2 - thinner->start;
		double marks = fmin(floor(halfway / thinner->length * thinner->gaps), thinner->gaps - 1);

		if (thinner->points_seen == 2 || marks > thinner->marks_passed)
			thinner->visit(&thinner->held, thinner->arg);
		thinner->marks_passed = marks;
	}
	thinner->held = *point;
}

static CurvePoint
make_point(double threshold, Sum tp, Sum fp, Sum positives, Sum negatives)
{
	return (CurvePoint){
		.threshold = threshold,
		.fpr = sum_value(fp) / sum_value(negatives),
		.tpr = sum_value(tp) / sum_value(positives),
		.counts = {sum_value(tp), sum_value(fp), sum_without(positives, tp),
				   sum_without(negatives, fp)},
	};
}

/* The sums are kept unrounded, so that a large tp does not swallow a small fn. */
void
visit_points(RunCursor *cursor, bool with_origin, int64 max_points, PointVisitor visit, void *arg)
{
	Thinner thinner = {.visit = visit, .arg = arg, .gaps = (double) (max_points - 1)};
	int64 runs = 0;
	CurvePoint point;
	Sum positives;
	Sum negatives;
	Sum tp = {0};
	Sum fp = {0};

	foreach_run(run, cursor)
		runs++;
	if (runs == 0)
		return;
	positives = cursor->tp;
	negatives = cursor->fp;
	thinner.keeps_all = runs + with_origin <= max_points;
	thinner.length = (cursor->positives > 0) + (cursor->negatives > 0);

	if (with_origin)
	{
		point = make_point(threshold_above_all(cursor), tp, fp, positives, negatives);
		thin(&thinner, &point);
	}
	foreach_run(run, cursor)
	{
		sum_add(&tp, run->positive);
		sum_add(&fp, run->negative);
		point = make_point(run_score(run), tp, fp, positives, negatives);
		thin(&thinner, &point);
	}
	visit(&thinner.held, arg);
}
