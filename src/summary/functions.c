/*
 * functions.c
 *	  The functions that describe or shrink a summary.
 */
#include "postgres.h"

#include "common/rows.h"
#include "summary/sketch.h"

SQL_FUNCTION(metrics_summary_counts)
{
	const Summary *summary = summary_argument(fcinfo, 0);
	Row row = {0};

	ROW_ADD_NUMBERS(&row, summary->positives, summary->negatives);
	row_add(&row, INT8OID, Int64GetDatum(summary->run_count));
	row_add(&row, BOOLOID, BoolGetDatum(summary->level == 0));
	return row_result(fcinfo, &row);
}

SQL_FUNCTION(metrics_score_sketch)
{
	const Summary *summary = summary_argument(fcinfo, 0);
	Sketch *sketch = sketch_create(CurrentMemoryContext);
	StringInfoData buffer;

	sketch_add_runs(sketch, summary_cursor(summary), summary);
	pq_begintypsend(&buffer);
	sketch_write(&buffer, sketch);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}
