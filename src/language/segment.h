/*
 * segment.h
 *	  One row's texts: what the model wrote, and the right answers.
 */
#ifndef METRICS_SEGMENT_H
#define METRICS_SEGMENT_H

#include "common/function.h"
#include "language/text.h"

/* In every array with an element for each text, the references follow the hypothesis. */
#define HYPOTHESIS 0
#define FIRST_REFERENCE 1

typedef struct Segment
{
	int count;
	Text *texts;
} Segment;

/* How a signature declares its reference. */
typedef enum ReferenceForm
{
	TEXT_REFERENCE,
	ARRAY_REFERENCE,
	SOLE_REFERENCE /* a text, of a metric that has no form for an array */
} ReferenceForm;

/* The two SQL functions around body(fcinfo, form). */
#define REFERENCE_FORMS(body, of_text, of_array)                                                   \
	SQL_FUNCTION(of_text)                                                                          \
	{                                                                                              \
		return body(fcinfo, TEXT_REFERENCE);                                                       \
	}                                                                                              \
	SQL_FUNCTION(of_array)                                                                         \
	{                                                                                              \
		return body(fcinfo, ARRAY_REFERENCE);                                                      \
	}

/* NULL is empty text. */
extern Text text_argument(FunctionCallInfo fcinfo, int n, const char *name, LetterCase letter_case);

/*
 * Reads the reference at argument n and the hypothesis after it. NULL references are dropped.
 * Errors call the hypothesis by the given name. Uses fn_extra to warn only once of a mistaken list.
 */
extern Segment segment_arguments(FunctionCallInfo fcinfo, int n, ReferenceForm form,
								 const char *hypothesis_name, LetterCase letter_case);

static inline bool
has_reference(Segment segment)
{
	return segment.count > FIRST_REFERENCE;
}

#endif
