/*
 * pass_at_k.c
 *	  The chance that k of a problem's samples include one that passes (Chen and others, 2021).
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/sums.h"
#include "ranking/cutoff.h"

enum
{
	SAMPLES = TOTAL_WEIGHT,
	PASSED,
	SAMPLE_SUMS
};

/*
 * 1 - C(samples - passed, k) / C(samples, k), as the sum of the chances that each draw is the first
 * to pass, which loses no digits when it is small. The formula is symmetric in "passed" and k.
 */
static double
pass_at_k(int64 samples, int64 passed, int64 k)
{
	int64 draws = Min(passed, k);
	int64 winners = Max(passed, k);
	Sum chance = {0};

	if (samples < k)
		return NAN;
	if (samples - passed < k)
		return 1;

	for (int64 i = 0; i < draws; i++)
	{
		CHECK_FOR_INTERRUPTS();
		sum_add(&chance, (1 - sum_value(chance)) * (double) winners / (double) (samples - i));
	}
	return fmin(sum_value(chance), 1);
}

SQL_FUNCTION(metrics_pass_at_k_step)
{
	Sums *sums;

	if (PG_ARGISNULL(2))
		return skip_row(fcinfo);
	sums = sums_with_option(fcinfo, SAMPLE_SUMS, OPTION_K, cutoff_argument(fcinfo, 2));
	sums_count(sums, SAMPLES, 1);
	sums_count(sums, PASSED, !PG_ARGISNULL(1) && PG_GETARG_BOOL(1));
	PG_RETURN_POINTER(sums);
}

SQL_FUNCTION(metrics_pass_at_k_final)
{
	const Sums *sums = (Sums *) PG_GETARG_POINTER(0);

	return metric_result(fcinfo, pass_at_k((int64) sums_value(sums, SAMPLES),
										   (int64) sums_value(sums, PASSED), sums->option_value));
}
