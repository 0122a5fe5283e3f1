/*
 * adjust.c
 *	  adjusted_p_value: the p-values of a partition, adjusted for their number.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"
#include "windowapi.h"

#include "common/arguments.h"
#include "common/key.h"
#include "common/sort.h"

/* Each takes 24 bytes while they are sorted. */
#define MAX_TESTS 50000000

typedef enum Method
{
	HOLM,
	BENJAMINI_HOCHBERG,
	BONFERRONI
} Method;

static const char *const method_names[] = {"holm", "bh", "bonferroni", NULL};

typedef struct Partition
{
	bool is_adjusted;
	double p_values[FLEXIBLE_ARRAY_MEMBER]; /* of each row; NaN for one that is skipped */
} Partition;

/*
 * Lists each test as the bits of its p-value, which sort as it does, and its row. The arguments of
 * all rows are evaluated within one call, so the server does not free what they allocate.
 */
static int64
read_tests(WindowObject window, int64 rows, KeyedValue *tests, Method *method)
{
	LOCAL_FCINFO(row, 2);
	/* NOLINTBEGIN(bugprone-implicit-widening-of-multiplication-result) */
	MemoryContext scratch =
		AllocSetContextCreate(CurrentMemoryContext, "metrics p-value", ALLOCSET_DEFAULT_SIZES);
	/* NOLINTEND(bugprone-implicit-widening-of-multiplication-result) */
	MemoryContext caller = MemoryContextSwitchTo(scratch);
	int64 count = 0;

	row->nargs = 2;
	for (int i = 0; i < rows; i++)
	{
		Method own;

		CHECK_FOR_INTERRUPTS();
		MemoryContextReset(scratch);
		for (int n = 0; n < 2; n++)
			row->args[n].value = WinGetFuncArgInPartition(window, n, i, WINDOW_SEEK_HEAD, false,
														  &row->args[n].isnull, NULL);
		if (has_null_argument(row, 0))
			continue;

		own = option_argument(row, 1, "method", method_names);
		if (count > 0 && own != *method)
			report_changed_option("method", method_names[*method], method_names[own]);
		*method = own;
		(void) checked_score(DatumGetFloat8(row->args[0].value), "p");
		tests[count++] =
			(KeyedValue){double_bits(range_argument(row, 0, "p", 0, 1, ENDS_INCLUDED) + 0.0), i};
	}
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
	return count;
}

static void
adjust(Partition *partition, WindowObject window, int64 rows)
{
	KeyedValue *tests = palloc(rows * sizeof(KeyedValue));
	Method method = HOLM;
	int64 count = read_tests(window, rows, tests, &method);
	double adjusted = method == BENJAMINI_HOCHBERG ? 1 : 0;

	for (int64 i = 0; i < rows; i++)
		partition->p_values[i] = NAN;
	sort_keyed_values(tests, count);

	/* Holm's method steps up from the smallest p-value, and that of Benjamini and Hochberg down. */
	for (int64 left = count; left > 0; left--)
	{
		KeyedValue test = tests[method == BENJAMINI_HOCHBERG ? left - 1 : count - left];
		double p = bits_double(test.key);

		CHECK_FOR_INTERRUPTS();
		if (method == BENJAMINI_HOCHBERG)
			adjusted = fmin(adjusted, (double) count / (double) left * p);
		else
			adjusted = fmax(adjusted, (double) (method == HOLM ? left : count) * p);
		partition->p_values[(int64) test.value] = fmin(adjusted, 1);
	}
	pfree(tests);
}

SQL_FUNCTION(metrics_adjusted_p_value)
{
	WindowObject window = PG_WINDOW_OBJECT();
	int64 rows = WinGetPartitionRowCount(window);
	Partition *partition;

	if (rows > MAX_TESTS)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("adjusted_p_value can take at most %d rows in a partition", MAX_TESTS),
				errhint("For Bonferroni's method, multiply each p-value by their number."));

	partition =
		WinGetPartitionLocalMemory(window, offsetof(Partition, p_values) + rows * sizeof(double));
	if (!partition->is_adjusted)
		adjust(partition, window, rows);
	partition->is_adjusted = true;
	return metric_result(fcinfo, partition->p_values[WinGetCurrentPosition(window)]);
}
