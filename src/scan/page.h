/*
 * page.h
 *	  Reading the visible rows of a heap page into columns.
 */
#ifndef METRICS_PAGE_H
#define METRICS_PAGE_H

#include "scan/batch.h"

/* Makes a sequential scan return only the first row of each page, with no filter or projection. */
extern void scan_by_page(ScanState *scan);

/*
 * Reads the page whose first row the scan has just returned, and returns its number of rows.
 * "columns" has the first "width" attributes, with NULL for those that are not wanted. The values
 * point into the page, which the scan holds until it is called again.
 */
extern int read_page(ScanState *scan, Column **columns, int width);

#endif
