/*
 * sort.h
 *	  In-place radix sorts by ascending key. They are not stable, and can be cancelled.
 */
#ifndef METRICS_SORT_H
#define METRICS_SORT_H

typedef struct KeyedValue
{
	uint64 key;
	double value;
} KeyedValue;

extern void sort_keys(uint64 *items, size_t count);
extern void sort_keyed_values(KeyedValue *items, size_t count);

#endif
