/*
 * tally.c
 *	  The weight of each category, counted within the query's memory budget.
 *
 * An eviction writes the counts so far as a record, and counting starts afresh. Reading adds the
 * records up, so it needs the memory of one whole distribution, as its result does.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "common/arguments.h"
#include "drift/tally.h"

/* Records with so many categories are merged into one, which tells whether the limit is passed. */
#define MAX_SPILLED_CATEGORIES (INT64CONST(4) * MAX_CATEGORIES)

typedef struct Counted
{
	KnownClass class;
	Sum weight;
} Counted;

Tally *
tally_create(Arena *arena)
{
	Tally *tally = MemoryContextAlloc(arena->state_context, sizeof(Tally));

	*tally = (Tally){.arena = arena};
	return tally;
}

static void
check_limits(const Tally *tally)
{
	if (list_length(tally->dictionary.classes) > MAX_CATEGORIES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("a feature_distribution can hold at most %d categories", MAX_CATEGORIES),
				errhint("If the values are numbers, pass x::float8. Otherwise put them in buckets, "
						"as in left(md5(x), 3)."));
	if (tally->name_bytes > MAX_NAME_BYTES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("the categories of a feature_distribution can take at most %d MB",
					   MAX_NAME_MEGABYTES),
				errhint("Shorten them, as in left(x, 100) or md5(x)."));
}

/* Tells whether the category is new to the dictionary. */
static pg_attribute_always_inline bool
count_category(Tally *tally, Class name, double weight)
{
	bool found;
	Counted *counted = dictionary_enter(&tally->dictionary, class_key(name), &found);

	sum_add(&counted->weight, weight);
	if (likely(found))
		return false;
	tally->name_bytes += name.length;
	check_limits(tally);
	return true;
}

static void
count_all(Tally *tally, Categories categories)
{
	for (int i = 0; i < categories.count; i++)
	{
		const char *name = categories.of[i].name;

		CHECK_FOR_INTERRUPTS();
		(void) count_category(tally, (Class){.text = name, .length = (int) strlen(name)},
							  categories.of[i].weight);
	}
}

static Categories
categories_in_memory(const Tally *tally)
{
	const List *classes = tally->dictionary.classes;
	Categories categories = {list_length(classes), palloc(list_length(classes) * sizeof(Category))};

	for (int i = 0; i < categories.count; i++)
	{
		const Counted *counted = list_nth(classes, i);

		categories.of[i] = (Category){counted->class.key.text, sum_value(counted->weight)};
	}
	return categories;
}

static void
write_record(Tally *tally, Categories categories)
{
	StringInfoData record;

	initStringInfo(&record);
	categories_write(&record, categories);
	spill_append_record(arena_file(tally->arena), &tally->spilled, record.data, record.len);
	tally->spilled_count += categories.count;
}

/* The sum of the records, as a tally in the current memory context. */
static Tally
read_records(const Tally *tally)
{
	Tally sum = {0};

	dictionary_init(&sum.dictionary, sizeof(Counted), CurrentMemoryContext);
	for (SpillChain chain = tally->spilled; chain != EMPTY_CHAIN;)
	{
		StringInfoData record = spill_read_record(arena_file(tally->arena), &chain);
		Categories categories;

		if (categories_parse(&record, &categories) != NULL)
			elog(ERROR, "invalid categories in temporary file");
		count_all(&sum, categories);
		pfree(categories.of);
		pfree(record.data);
	}
	return sum;
}

static void
evict_tally(void *resident)
{
	Tally *tally = resident;

	write_record(tally, categories_in_memory(tally));
	tally->dictionary = (ClassDictionary){0};
	tally->name_bytes = 0;

	if (tally->spilled_count > MAX_SPILLED_CATEGORIES)
	{
		Tally sum = read_records(tally);

		tally->spilled = EMPTY_CHAIN;
		tally->spilled_count = 0;
		write_record(tally, categories_in_memory(&sum));
	}
}

static inline void
open_dictionary(Tally *tally)
{
	if (likely(tally->dictionary.table != NULL))
		return;
	dictionary_init(&tally->dictionary, sizeof(Counted), tally->arena->row_context);
	arena_enlist(tally->arena, evict_tally, tally);
}

void
tally_add(Tally *tally, Class name, double weight)
{
	open_dictionary(tally);
	if (count_category(tally, name, weight))
		arena_keep_budget(tally->arena);
}

void
tally_add_all(Tally *tally, Categories categories)
{
	open_dictionary(tally);
	count_all(tally, categories);
	arena_keep_budget(tally->arena);
}

Categories
tally_categories(Tally *tally)
{
	Tally sum;

	if (tally->spilled == EMPTY_CHAIN)
		return categories_in_memory(tally);
	sum = read_records(tally);
	count_all(&sum, categories_in_memory(tally));
	return categories_in_memory(&sum);
}
