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

/*
 * Reads argument n, a text or an array of references, and the hypothesis after it. NULL references
 * are dropped, and a NULL hypothesis is empty. Errors call the hypothesis by the given name.
 */
extern Segment segment_arguments(FunctionCallInfo fcinfo, int n, const char *hypothesis_name,
								 LetterCase letter_case);

static inline bool
has_reference(Segment segment)
{
	return segment.count > FIRST_REFERENCE;
}

#endif
