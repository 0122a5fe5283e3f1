/*
 * lookalikes.c
 *	  The warnings about classes that are probably one class, spelt in two ways.
 */
#include "postgres.h"

#include <unicode/ucasemap.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "miscadmin.h"

#include "common/arguments.h"
#include "confusion/lookalikes.h"
#include "confusion/stored.h"

typedef struct FoldedClass
{
	const char *folded;
	const char *class;
} FoldedClass;

/* UTF-8 text without its outer spaces, no-break ones included, and with its case folded. */
static char *
fold_class(const char *utf8)
{
	static UCaseMap *case_map;
	UErrorCode status = U_ZERO_ERROR;
	int32 length = (int32) strlen(utf8);
	int32 start = -1;
	int32 end = 0;
	size_t capacity;
	char *folded;

	for (int32 at = 0; at < length;)
	{
		int32 before = at;
		UChar32 character;

		U8_NEXT(utf8, at, length, character);
		if (u_isUWhiteSpace(character))
			continue;
		start = start < 0 ? before : start;
		end = at;
	}
	start = Max(start, 0);

	/* Folding makes at most three characters of one. */
	capacity = 3 * (size_t) (end - start) + 1;
	folded = palloc(capacity);
	if (case_map == NULL)
		case_map = ucasemap_open("", U_FOLD_CASE_DEFAULT, &status);
	ucasemap_utf8FoldCase(case_map, folded, (int32) capacity, utf8 + start, end - start, &status);
	if (U_FAILURE(status))
		elog(ERROR, "could not fold the case of a class: %s", u_errorName(status));
	return folded;
}

static int
compare_folded(const void *left, const void *right)
{
	const FoldedClass *a = left;
	const FoldedClass *b = right;
	int order = strcmp(a->folded, b->folded);

	CHECK_FOR_INTERRUPTS();
	return order != 0 ? order : strcmp(a->class, b->class);
}

static bool
warn_of_lookalikes(const Matrix *matrix)
{
	FoldedClass *classes = palloc(matrix->class_count * sizeof(FoldedClass));

	for (int i = 0; i < matrix->class_count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		classes[i] =
			(FoldedClass){fold_class(class_to_utf8(matrix->classes[i])), matrix->classes[i]};
	}
	qsort(classes, matrix->class_count, sizeof(FoldedClass), compare_folded);

	for (int i = 1; i < matrix->class_count; i++)
	{
		const char *first = classes[i - 1].class;
		const char *second = classes[i].class;

		if (strcmp(classes[i - 1].folded, classes[i].folded) != 0)
			continue;
		ereport(WARNING,
				errmsg("classes \"%s\" and \"%s\" differ only in case or outer spaces",
					   show_text(first, (int) strlen(first)),
					   show_text(second, (int) strlen(second))),
				errhint("To count them as one, pass lower(btrim(label::text, E' \\t\\r\\n')), "
						"and the same for pred."));
		return true;
	}
	return false;
}

/* Such as true and false in one column, and t and f in the other, where no row would match. */
static bool
warn_of_mixed_words(const Matrix *matrix)
{
	for (int i = 0; i < matrix->class_count; i++)
	{
		if (!is_binary_word(matrix->classes[i]))
			return false;
	}
	ereport(
		WARNING,
		errmsg("classes %s are different spellings of true and false", list_classes(matrix)),
		errhint(
			"To read them as binary labels, pass label::text::boolean and pred::text::boolean."));
	return true;
}

Reading
read_matrix_and_warn(FunctionCallInfo fcinfo, const Matrix *matrix)
{
	Reading reading = read_matrix(matrix);
	FmgrInfo *call_site = fcinfo->flinfo;

	if (matrix->kind == KIND_TEXT && !reading.is_binary && call_site->fn_extra == NULL &&
		(warn_of_lookalikes(matrix) || warn_of_mixed_words(matrix)))
		call_site->fn_extra = call_site; /* anything but NULL */
	return reading;
}
