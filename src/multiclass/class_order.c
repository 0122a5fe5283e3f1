/*
 * class_order.c
 *	  The classes of a dictionary in the order of a confusion matrix.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "multiclass/class_order.h"

/* A matrix does the sorting: each class has a cell on the diagonal, which holds its number. */
SortedClasses
sort_classes(const ClassDictionary *dictionary, ClassKind kind)
{
	int count = list_length(dictionary->classes);
	Matrix *matrix = matrix_create(kind == KIND_TEXT ? KIND_TEXT : KIND_NUMBER, count, count);
	SortedClasses sorted = {matrix, palloc(count * sizeof(void *))};

	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		matrix->classes[matrix->class_count++] = known_class_name(list_nth(dictionary->classes, i));
		matrix_add_cell(matrix, i, i, i);
	}
	matrix_canonicalize(matrix);
	for (int i = 0; i < count; i++)
		sorted.classes[i] = list_nth(dictionary->classes, (int) matrix->cells[i].value);
	return sorted;
}
