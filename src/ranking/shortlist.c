/*
 * shortlist.c
 *	  The k items with the lowest keys, out of any number that are offered.
 *
 * The list is a plain array until it is full, and then a heap with the worst item at its root. The
 * heap is laid out backwards, from the last element. A sorted array is then a valid heap, so
 * sorting both builds the heap and leaves it intact.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "ranking/shortlist.h"

#define FIRST_CAPACITY 4

static void
grow(Shortlist *list, int64 k, void *owner)
{
	int64 most = Min(k, MAX_SHORTLIST_ITEMS);
	int capacity = (int) Min(Max(2 * list->capacity, FIRST_CAPACITY), most);
	Size bytes = capacity * sizeof(KeyedValue);

	if (list->count == MAX_SHORTLIST_ITEMS)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("a ranking cannot hold more than %d candidates", MAX_SHORTLIST_ITEMS),
				errhint("Add GROUP BY query, or cut the ranking short, as in "
						"ndcg_at_k(relevance, score, 1000)."));

	list->items = list->items == NULL ? MemoryContextAlloc(GetMemoryChunkContext(owner), bytes)
									  : repalloc(list->items, bytes);
	list->capacity = capacity;
}

static KeyedValue
replace_worst(Shortlist *list, KeyedValue item)
{
	KeyedValue *root = &list->items[list->count - 1];
	KeyedValue replaced = *root;
	int hole = 0;

	for (int child = 1; child < list->count; child = 2 * hole + 1)
	{
		if (child + 1 < list->count)
			child += root[-child - 1].key > root[-child].key;
		if (root[-child].key <= item.key)
			break;
		root[-hole] = root[-child];
		hole = child;
	}
	root[-hole] = item;
	list->worst = root->key;
	return replaced;
}

KeyedValue
shortlist_add(Shortlist *list, int64 k, KeyedValue item, void *owner)
{
	Assert(item.key < list->worst);
	if (list->count == k)
		return replace_worst(list, item);

	if (list->count == list->capacity)
		grow(list, k, owner);
	list->items[list->count++] = item;
	if (list->count == k)
	{
		shortlist_sort(list);
		list->worst = list->items[k - 1].key;
	}
	return (KeyedValue){.key = PG_UINT64_MAX};
}

void
shortlist_sort(Shortlist *list)
{
	if (list->count > 1)
		sort_keyed_values(list->items, list->count);
}
