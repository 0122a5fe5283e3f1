/*
 * normal.c
 *	  The standard normal distribution, for intervals and tests.
 */
#include "postgres.h"

#include "common/arguments.h"
#include "common/normal.h"
#include "common/sum.h"

double
two_sided_p_value(double z)
{
	return erfc(fabs(z) * M_SQRT1_2);
}

/* Newton's method. The function is concave, so from 0 the steps rise until rounding stops them. */
double
critical_value(double level)
{
	double z = 0;

	for (;;)
	{
		double shortfall =
			level < 0.5 ? level - erf(z * M_SQRT1_2) : two_sided_p_value(z) - (1 - level);
		double next = z + shortfall / (sqrt(M_2_PI) * exp(-z * z / 2));

		if (next <= z)
			return z;
		z = next;
	}
}

void
report_fractional_count(const char *argument, const char *shown)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("%s must be a whole count for an interval or a test, not %s", argument, shown),
			errdetail("Intervals and tests take a weight as copies of its row, so fractional "
					  "counts have no meaning."),
			errhint("For sampling weights, pass evaluate_clustered or compare_clustered one "
					"weighted summary for each row or user."));
}

void
check_whole_count(double count, const char *argument)
{
	if (!is_nearly_whole(count))
		report_fractional_count(argument, show_number(count));
}
