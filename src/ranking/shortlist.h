/*
 * shortlist.h
 *	  The k items with the lowest keys, out of any number that are offered.
 */
#ifndef METRICS_SHORTLIST_H
#define METRICS_SHORTLIST_H

#include "common/sort.h"

/* With this many items in both its shortlists, a ranking still serializes to less than 1 GB. */
#define MAX_SHORTLIST_ITEMS 30000000

typedef struct Shortlist
{
	uint64 worst; /* the highest key once there are k items, and PG_UINT64_MAX until then */
	KeyedValue *items;
	int count;
	int capacity;
} Shortlist;

#define EMPTY_SHORTLIST ((Shortlist){.worst = PG_UINT64_MAX})

/*
 * Adds an item whose key is below "worst". Returns the item that it pushed off the list, or one
 * with the key PG_UINT64_MAX. Memory comes from the context of the chunk "owner".
 */
extern KeyedValue shortlist_add(Shortlist *list, int64 k, KeyedValue item, void *owner);

/* Puts the items in ascending order. More may be added afterwards. */
extern void shortlist_sort(Shortlist *list);

#endif
