/*
 * pair.h
 *	  Arithmetic on two doubles at once.
 */
#ifndef METRICS_REGRESSION_PAIR_H
#define METRICS_REGRESSION_PAIR_H

#include <math.h>

#define FRACTION_BITS 52

/* Two doubles in one register. The compiler spells this out where the processor has none. */
typedef double Pair __attribute__((vector_size(16)));
typedef uint64 PairBits __attribute__((vector_size(16)));

/* What comparing two pairs gives: all ones where it holds. */
typedef int64 PairMask __attribute__((vector_size(16)));

static inline Pair
both(double value)
{
	return (Pair){value, value};
}

static inline double
pair_total(Pair pair)
{
	return pair[0] + pair[1];
}

static inline Pair
pair_abs(Pair pair)
{
	return (Pair) ((PairBits) pair & PG_INT64_MAX);
}

static inline Pair
pair_choose(PairMask condition, Pair if_true, Pair if_false)
{
	return (Pair) ((condition & (PairMask) if_true) | (~condition & (PairMask) if_false));
}

static inline Pair
pair_max(Pair a, Pair b)
{
	return pair_choose(a > b, a, b);
}

static inline Pair
pair_min(Pair a, Pair b)
{
	return pair_choose(a < b, a, b);
}

/*
 * log((base + growth) / base) to a few units of the last digit, however small the growth. Both are
 * far from the ends of the doubles. The C library would cost as much as all the other terms of a
 * row.
 *
 * The base is doubled until it is within a factor 1.51 of its goal. What is left is 2 atanh(z) for
 * a z of at most 0.21, whose series is short.
 */
static inline Pair
pair_log_growth(Pair base, Pair growth)
{
	PairBits distance = (PairBits) (base + growth) - (PairBits) base;
	PairBits doublings = (distance + (UINT64CONST(1) << (FRACTION_BITS - 1))) >> FRACTION_BITS;
	Pair doubled = (Pair) ((PairBits) base + (doublings << FRACTION_BITS));
	Pair z = (growth - (doubled - base)) / (growth + (doubled + base));
	Pair z2 = z * z;
	Pair z4 = z2 * z2;
	Pair even =
		((((z4 * (1.0 / 21) + 1.0 / 17) * z4 + 1.0 / 13) * z4 + 1.0 / 9) * z4 + 1.0 / 5) * z4;
	Pair odd =
		((((z4 * (1.0 / 19) + 1.0 / 15) * z4 + 1.0 / 11) * z4 + 1.0 / 7) * z4 + 1.0 / 3) * z2;

	/* A small integer in the fraction of 2^52 is that much above 2^52. */
	Pair exponent = (Pair) (doublings | (PairBits) both(0x1p52)) - 0x1p52;

	return exponent * M_LN2 + 2 * z * (1 + (even + odd));
}

#endif
