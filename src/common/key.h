/*
 * key.h
 *	  Scores as integers that sort in the order of a ranking.
 *
 * The highest score has the lowest key. Equal scores, -0 and 0 among them, have one key. No score
 * has the key 0 or PG_UINT64_MAX, which belong to NaNs.
 */
#ifndef METRICS_KEY_H
#define METRICS_KEY_H

#define SIGN_BIT (UINT64CONST(1) << 63)

static inline uint64
double_bits(double value)
{
	uint64 bits;

	memcpy(&bits, &value, sizeof(bits));
	return bits;
}

static inline double
bits_double(uint64 bits)
{
	double value;

	memcpy(&value, &bits, sizeof(value));
	return value;
}

/* Inverts the magnitude of a positive number. This is its own inverse. */
static inline uint64
flip_positive(uint64 bits)
{
	return bits ^ (((bits >> 63) - 1) >> 1);
}

static inline uint64
score_key(double score)
{
	return flip_positive(double_bits(score + 0.0)); /* the addition turns -0 into 0 */
}

static inline double
key_score(uint64 key)
{
	return bits_double(flip_positive(key));
}

#endif
