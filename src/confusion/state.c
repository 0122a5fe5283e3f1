/*
 * state.c
 *	  A confusion matrix while rows are counted into it, or taken out of it again.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "common/arguments.h"
#include "common/hash.h"
#include "confusion/state.h"

#define MAX_CELLS 10000000

/* Below this many empty cells, a moving frame is not worth restarting. */
#define TOLERATED_EMPTY_CELLS 64

/* A class as a hash key. Up to eight bytes of text, "word" and "length" alone identify it. */
typedef struct ClassKey
{
	uint64 word;
	const char *text;
	int length; /* -1 for a number */
} ClassKey;

typedef struct ClassEntry
{
	ClassKey key;
	uint32 number;
	char status;
} ClassEntry;

typedef struct CellEntry
{
	uint64 key;
	Sum weight;
	char status;
} CellEntry;

static inline bool
same_class(ClassKey a, ClassKey b)
{
	return a.word == b.word && a.length == b.length &&
		   (a.length <= (int) sizeof(uint64) || memcmp(a.text, b.text, a.length) == 0);
}

#define SH_PREFIX class_table
#define SH_ELEMENT_TYPE ClassEntry
#define SH_KEY_TYPE ClassKey
#define SH_KEY key
#define SH_HASH_KEY(table, key) hash_word((key).word)
#define SH_EQUAL(table, a, b) same_class(a, b)
#define SH_SCOPE static pg_attribute_unused() inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

#define SH_PREFIX cell_table
#define SH_ELEMENT_TYPE CellEntry
#define SH_KEY_TYPE uint64
#define SH_KEY key
#define SH_HASH_KEY(table, key) hash_word(key)
#define SH_EQUAL(table, a, b) ((a) == (b))
#define SH_SCOPE static pg_attribute_unused() inline
#define SH_DECLARE
#define SH_DEFINE
#include "lib/simplehash.h"

typedef struct HashedCells
{
	class_table_hash *classes;
	cell_table_hash *cells;
	int64 rows;
	int64 empty_cells; /* whose rows have all left a moving frame */
} HashedCells;

/* Short text is read with overlapping loads, which cost far less than a copy or a hash. */
static inline ClassKey
class_key(Class class)
{
	const unsigned char *bytes = (const unsigned char *) class.text;
	ClassKey key = {0, class.text, class.length};

	if (class.text == NULL)
		return (ClassKey){(uint64) class.number, NULL, -1};

	if (class.length > (int) sizeof(uint64))
		key.word = hash_bytes(bytes, class.length);
	else if (class.length >= (int) sizeof(uint32))
	{
		uint32 head;
		uint32 tail;

		memcpy(&head, bytes, sizeof(head));
		memcpy(&tail, bytes + class.length - sizeof(tail), sizeof(tail));
		key.word = ((uint64) head << 32) | tail;
	}
	else if (class.length > 0)
		key.word = (bytes[0] << 16) | (bytes[class.length / 2] << 8) | bytes[class.length - 1];
	return key;
}

static pg_noinline uint32
add_class(MatrixState *state, ClassKey key)
{
	HashedCells *hashed = state->hashed;
	uint32 number = hashed->classes->members;
	bool found;

	/* An empty cell may hold on to two classes that no longer count. */
	check_class_count(number + 1 - 2 * hashed->empty_cells);
	if (key.text != NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(state->context);

		key.text = pnstrdup(key.text, key.length);
		MemoryContextSwitchTo(caller);
	}
	class_table_insert(hashed->classes, key, &found)->number = number;
	return number;
}

static inline uint32
class_number(MatrixState *state, Class class)
{
	ClassKey key = class_key(class);
	const ClassEntry *entry = class_table_lookup(state->hashed->classes, key);

	return likely(entry != NULL) ? entry->number : add_class(state, key);
}

static pg_noinline CellEntry *
add_cell(HashedCells *hashed, uint64 key)
{
	CellEntry *entry;
	bool found;

	if (hashed->cells->members - hashed->empty_cells >= MAX_CELLS)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("a confusion matrix can have at most %d cells that are not empty", MAX_CELLS),
			errhint("Merge rare classes into one with a CASE expression."));
	entry = cell_table_insert(hashed->cells, key, &found);
	entry->weight = (Sum){0};
	hashed->empty_cells++;
	return entry;
}

static void
add_to_hashed_cell(MatrixState *state, Class actual, Class predicted, double weight)
{
	HashedCells *hashed = state->hashed;
	CellEntry *entry;
	uint32 row;
	uint64 key;

	if (unlikely(hashed == NULL))
	{
		hashed = state->hashed = MemoryContextAllocZero(state->context, sizeof(HashedCells));
		hashed->classes = class_table_create(state->context, 4, NULL);
		hashed->cells = cell_table_create(state->context, 4, NULL);
	}

	row = class_number(state, actual);
	key = cell_key(row, class_number(state, predicted));
	entry = cell_table_lookup(hashed->cells, key);
	if (unlikely(entry == NULL))
		entry = add_cell(hashed, key);

	hashed->empty_cells -= sum_value(entry->weight) == 0;
	state->lossy |= !sum_add_reversibly(&entry->weight, weight);
	hashed->empty_cells += sum_value(entry->weight) == 0;
	hashed->rows += weight > 0 ? 1 : -1;
}

void
matrix_state_init(MatrixState *state, ClassKind kind, MemoryContext context)
{
	*state = (MatrixState){.kind = kind, .context = context};
}

void
matrix_state_add(MatrixState *state, const Class *actual, const Class *predicted, double weight)
{
	state->total += weight;
	check_total_weight(state->total);

	if (is_inline_class(*actual) && is_inline_class(*predicted))
		state->lossy |=
			!sum_add_reversibly(inline_cell(state, actual->number, predicted->number), weight);
	else
		add_to_hashed_cell(state, *actual, *predicted, weight);
}

static Class
named_class(ClassKind kind, const char *name)
{
	if (kind == KIND_BOOLEAN)
		return (Class){.number = name[0] == 't'};
	if (kind == KIND_NUMBER)
		return number_class(name);
	return (Class){.text = name, .length = (int) strlen(name)};
}

void
matrix_state_add_matrix(MatrixState *state, const Matrix *matrix)
{
	for (int i = 0; i < matrix->cell_count; i++)
	{
		Cell cell = matrix->cells[i];
		Class actual = named_class(matrix->kind, matrix->classes[cell_actual(cell)]);
		Class predicted = named_class(matrix->kind, matrix->classes[cell_predicted(cell)]);

		CHECK_FOR_INTERRUPTS();
		matrix_state_add(state, &actual, &predicted, cell.value);
	}
}

bool
matrix_state_is_empty(const MatrixState *state)
{
	for (int actual = 0; actual < INLINE_CLASSES; actual++)
	{
		for (int predicted = 0; predicted < INLINE_CLASSES; predicted++)
		{
			if (sum_value(state->inline_cells[actual][predicted]) != 0)
				return false;
		}
	}
	return state->hashed == NULL || state->hashed->rows == 0;
}

bool
matrix_state_is_littered(const MatrixState *state)
{
	return state->hashed != NULL &&
		   state->hashed->empty_cells > state->hashed->rows + TOLERATED_EMPTY_CELLS;
}

static void
list_hashed_cells(const HashedCells *hashed, Matrix *matrix)
{
	class_table_iterator classes;
	cell_table_iterator cells;
	const ClassEntry *class;
	const CellEntry *cell;

	class_table_start_iterate(hashed->classes, &classes);
	while ((class = class_table_iterate(hashed->classes, &classes)) != NULL)
		matrix->classes[class->number] = class->key.text != NULL
											 ? class->key.text
											 : psprintf(INT64_FORMAT, (int64) class->key.word);
	matrix->class_count = (int) hashed->classes->members;

	cell_table_start_iterate(hashed->cells, &cells);
	while ((cell = cell_table_iterate(hashed->cells, &cells)) != NULL)
	{
		CHECK_FOR_INTERRUPTS();
		if (sum_value(cell->weight) > 0)
			matrix->cells[matrix->cell_count++] = (Cell){cell->key, sum_value(cell->weight)};
	}
}

Matrix *
matrix_state_cells(const MatrixState *state)
{
	static const char *const inline_names[INLINE_CLASSES] = {"-1", "0", "1"};
	const HashedCells *hashed = state->hashed;
	int first = hashed != NULL ? (int) hashed->classes->members : 0;
	int hashed_cells = hashed != NULL ? (int) hashed->cells->members : 0;
	Matrix *matrix =
		matrix_create(state->kind == KIND_TEXT ? KIND_TEXT : KIND_NUMBER, first + INLINE_CLASSES,
					  hashed_cells + INLINE_CLASSES * INLINE_CLASSES);

	if (hashed != NULL)
		list_hashed_cells(hashed, matrix);
	for (int actual = 0; actual < INLINE_CLASSES; actual++)
	{
		matrix->classes[matrix->class_count++] = inline_names[actual];
		for (int predicted = 0; predicted < INLINE_CLASSES; predicted++)
		{
			double weight = sum_value(state->inline_cells[actual][predicted]);

			if (weight > 0)
				matrix_add_cell(matrix, first + actual, first + predicted, weight);
		}
	}

	matrix_canonicalize(matrix);
	check_class_count(matrix->class_count);
	return matrix;
}

/* One column may say -1 where the other says 0 or false, but neither may say both. */
static Matrix *
boolean_result(const MatrixState *state)
{
	double weights[2][2] = {{0}};
	uint8 actual_labels = 0;
	uint8 predicted_labels = 0;

	for (int actual = -1; actual <= 1; actual++)
	{
		for (int predicted = -1; predicted <= 1; predicted++)
		{
			double weight = sum_value(state->inline_cells[actual + 1][predicted + 1]);

			if (weight == 0)
				continue;
			note_labels(&actual_labels, number_label(actual), "label");
			note_labels(&predicted_labels, number_label(predicted), "pred");
			weights[actual == 1][predicted == 1] += weight;
		}
	}
	return boolean_matrix((Counts){
		.tp = weights[1][1], .fp = weights[0][1], .fn = weights[1][0], .tn = weights[0][0]});
}

Matrix *
matrix_state_result(const MatrixState *state)
{
	Matrix *matrix =
		state->kind == KIND_BOOLEAN ? boolean_result(state) : matrix_state_cells(state);

	return matrix->cell_count > 0 ? matrix : NULL;
}
