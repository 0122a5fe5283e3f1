/*
 * scores.h
 *	  The effect of a row on each metric of scores.
 *
 * A first pass over the runs finds the values. With them a second finds each run's influences.
 */
#ifndef METRICS_INFERENCE_SCORES_H
#define METRICS_INFERENCE_SCORES_H

#include "inference/estimate.h"
#include "losses/losses.h"

/* In the order of evaluate. Gini has twice the influences of the AUC. */
typedef enum ScoreMetricId
{
	SCORE_ROC_AUC,
	SCORE_GINI,
	SCORE_AVERAGE_PRECISION,
	SCORE_LOG_LOSS,
	SCORE_BRIER_SCORE,
	SCORE_METRICS
} ScoreMetricId;

/* Every pair has that of a negative row first, and that of a positive one second. */
typedef struct ScoreEffects
{
	double values[SCORE_METRICS];
	double per_row[2]; /* the inverse of the class's weight */
	double per_any_row;

	/* How far a row above all the runs that are yet to be read moves their precisions. */
	double pull[2];
} ScoreEffects;

/* The influences of one row of a run, on the metrics of the ranking. */
typedef struct RankInfluences
{
	double roc_auc[2];
	double average_precision[2];
} RankInfluences;

/* The first pass. Lists the metrics with their values; no row is tallied yet. */
extern ScoreEffects measure_scores(RunCursor *cursor, Evaluation *evaluation);

/*
 * Both passes, which settle the estimates of whole counts. Returns what the first pass found, for
 * another second pass.
 */
extern ScoreEffects evaluate_scores(RunCursor *cursor, Evaluation *evaluation);

/* The second pass calls this for each run in turn. For the AUC these are DeLong's placements. */
static inline RankInfluences
next_rank_influences(ScoreEffects *scores, const Run *run)
{
	double auc = scores->values[SCORE_ROC_AUC];
	double per_flagged = 1 / (run->tp + run->fp);
	double precision = run->tp * per_flagged;
	double added = run->positive * per_flagged;
	RankInfluences influences = {
		{((run->tp - run->positive / 2) * scores->per_row[true] - auc) * scores->per_row[false],
		 (1 - auc - (run->fp - run->negative / 2) * scores->per_row[false]) *
			 scores->per_row[true]},
		{-scores->pull[false] * scores->per_row[true],
		 (precision - scores->values[SCORE_AVERAGE_PRECISION] + scores->pull[true]) *
			 scores->per_row[true]}};

	scores->pull[false] -= added * precision;
	scores->pull[true] -= added * (1 - precision);
	return influences;
}

static inline bool
has_losses(const ScoreEffects *scores)
{
	return !isnan(scores->values[SCORE_LOG_LOSS]);
}

/* The influence of one row on a loss. The scores must have losses. */
static inline double
loss_influence(const ScoreEffects *scores, ScoreMetricId id, bool positive, double score)
{
	double loss = id == SCORE_LOG_LOSS ? loss_of_row(logarithmic_loss, positive, score)
									   : loss_of_row(squared_loss, positive, score);

	return (loss - scores->values[id]) * scores->per_any_row;
}

/* The AUC is a mean in either class, and average precision one over the positives. */
static inline double
score_share(const ScoreEffects *scores, ScoreMetricId id, bool positive)
{
	if (id == SCORE_AVERAGE_PRECISION)
		return positive ? scores->per_row[true] : 0;
	return id <= SCORE_GINI ? scores->per_row[positive] / 2 : scores->per_any_row;
}

/* The squared influences of the rows of each class. Gini's are left at 0. */
typedef Sum ScoreSquares[SCORE_METRICS][2];

/* The variance that they make, for so many negative and positive rows. */
extern double score_variance(ScoreSquares squares, ScoreMetricId id, const double *rows);

#endif
