/*
 * bytes.h
 *	  The frame around stored values and serialized states.
 */
#ifndef METRICS_BYTES_H
#define METRICS_BYTES_H

#include "libpq/pqformat.h"

#include "common/function.h"

/* A buffer from which pq_getmsg functions read bytes that are already in memory. */
static inline StringInfoData
reading_buffer(const char *data, size_t length)
{
	return (StringInfoData){.data = (char *) data, .len = (int) length};
}

static inline StringInfoData
varlena_buffer(Datum datum)
{
	const bytea *value = DatumGetByteaPP(datum);

	return reading_buffer(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
}

static inline int
bytes_left(const StringInfoData *buffer)
{
	return buffer->len - buffer->cursor;
}

/* Consumes the rest of a message, and gives a buffer of its own over those bytes. */
static inline StringInfoData
take_message(StringInfo message)
{
	int length = bytes_left(message);

	return reading_buffer(pq_getmsgbytes(message, length), length);
}

/* Copying into fresh memory is slow enough that a large value must allow for a cancel. */
extern void copy_interruptibly(char *target, const char *source, size_t length);
extern void append_interruptibly(StringInfo buffer, const char *data, int length);

/* Appends the checksum of the buffer's bytes from "start" on. */
extern void append_checksum(StringInfo buffer, int start);

/*
 * Input is checked by functions that return a sentence on what is wrong with it, or NULL. Only the
 * type's input functions raise the error, so that it can be a soft one.
 */
extern const char *unknown_version(long version, int known);

/* Checks the first byte and the checksum of a value's binary form, and cuts the checksum off. */
extern const char *frame_problem(StringInfo buffer, int version);

extern Datum refuse_text(FunctionCallInfo fcinfo, const char *type, const char *problem);
extern void refuse_binary(const char *type, const char *problem) __attribute__((noreturn));

/* Refuses a serialized state that is about to grow past what one value can hold. */
extern void check_partial_state_size(size_t bytes);

#endif
