/*
 * sums.h
 *	  The one state of every aggregate that is a formula over a few sums.
 */
#ifndef METRICS_SUMS_H
#define METRICS_SUMS_H

#include "common/arguments.h"
#include "common/sum.h"

/* An option that all the rows of a group must agree on. */
typedef enum GroupOption
{
	NO_OPTION,
	OPTION_K,
	OPTION_WORD_ORDER,
	OPTION_TOKENIZER /* its value is an option_word */
} GroupOption;

/* The first sum is the total of the rows' weights. The metric gives the others their meaning. */
#define TOTAL_WEIGHT 0

typedef struct Sums
{
	uint8 count;
	uint8 labels; /* the BinaryLabels seen */
	uint8 option;
	int32 array_length; /* of every row, for a metric over arrays; otherwise 0 */
	int64 option_value;
	Sum of[FLEXIBLE_ARRAY_MEMBER];
} Sums;

/* The first eight letters of a word, as the value of an option. */
extern int64 option_word(const char *word);

extern void sums_merge(Sums *sums, const Sums *other);

/* The state lasts as long as the group. */
extern Sums *sums_create(FunctionCallInfo fcinfo, int count, GroupOption option, int64 value);
extern void report_other_option(const Sums *sums, int64 value) __attribute__((noreturn));
extern void report_other_length(int first, int second) __attribute__((noreturn));

/* The state of a transition call, made by the first row that counts. */
static inline Sums *
sums_with_option(FunctionCallInfo fcinfo, int count, GroupOption option, int64 value)
{
	Sums *sums = STATE_ARGUMENT(Sums, 0);

	if (unlikely(sums == NULL))
		return sums_create(fcinfo, count, option, value);
	if (option != NO_OPTION && unlikely(sums->option_value != value))
		report_other_option(sums, value);
	return sums;
}

static inline Sums *
sums_state(FunctionCallInfo fcinfo, int count)
{
	return sums_with_option(fcinfo, count, NO_OPTION, 0);
}

/* For a metric whose rows have arrays of probabilities, which are never empty. */
static inline void
sums_note_length(Sums *sums, int length)
{
	if (unlikely(sums->array_length != length && sums->array_length != 0))
		report_other_length(sums->array_length, length);
	sums->array_length = length;
}

static inline void
sums_add_weight(Sums *sums, double weight)
{
	sum_add(&sums->of[TOTAL_WEIGHT], weight);
	check_total_weight(sums->of[TOTAL_WEIGHT].high);
}

/* Adds a whole number to a sum of whole numbers, which is exact without compensation. */
static inline void
sums_count(Sums *sums, int which, double count)
{
	sums->of[which].high += count;
}

/* An infinite term makes a sum infinite, and its correction NaN. */
static inline double
sums_value(const Sums *sums, int which)
{
	Sum sum = sums->of[which];

	return isinf(sum.high) ? sum.high : sum_value(sum);
}

/* One sum of the state that a final function was called with. */
static inline double
final_sum(FunctionCallInfo fcinfo, int which)
{
	return sums_value((const Sums *) PG_GETARG_POINTER(0), which);
}

#endif
