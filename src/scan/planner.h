/*
 * planner.h
 *	  Offering the batch scan to the planner.
 */
#ifndef METRICS_PLANNER_H
#define METRICS_PLANNER_H

/* Defines metrics.enable_batch_scan, and installs the hook. */
extern void install_batch_scan(void);

#endif
