/*
 * arrays.c
 *	  A cursor over an array of labels and an array of scores.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/arguments.h"
#include "common/arrays.h"
#include "common/label.h"
#include "runs/arrays.h"

static RunStream *
open_keys(void *source)
{
	uint64 **keys = source;

	return key_stream(keys[true], keys[false]);
}

RunCursor *
cursor_over_arrays(FunctionCallInfo fcinfo)
{
	Elements labels = array_argument(fcinfo, 0, "labels");
	Elements scores = array_argument(fcinfo, 1, "scores");
	uint64 **keys = palloc(2 * sizeof(uint64 *));
	int counts[2] = {0};
	uint8 seen = 0;
	NullableDatum sample = {.isnull = true};
	LabelReader reader;
	RunCursor *cursor;

	check_parallel_arrays(&labels, &scores);
	if (labels.count > 0)
		sample = (NullableDatum){labels.values[0], labels.nulls[0]};
	label_reader_init(&reader, labels.type->type_id, sample, "label", CurrentMemoryContext);

	for (int side = 0; side < 2; side++)
		keys[side] = palloc_extended((labels.count + 1) * sizeof(uint64), MCXT_ALLOC_HUGE);
	for (int i = 0; i < labels.count; i++)
	{
		bool positive;

		CHECK_FOR_INTERRUPTS();
		if (labels.nulls[i] || scores.nulls[i])
			continue;
		positive = read_is_positive(&reader, labels.values[i], &seen);
		keys[positive][counts[positive]++] =
			score_key(checked_score(DatumGetFloat8(scores.values[i]), "score"));
	}
	for (int side = 0; side < 2; side++)
	{
		sort_keys(keys[side], counts[side]);
		keys[side][counts[side]] = END_KEY;
	}

	cursor = cursor_create(open_keys, keys, labels.count);
	cursor->positives = counts[true];
	cursor->negatives = counts[false];
	cursor->whole = true;
	return cursor;
}
