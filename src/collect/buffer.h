/*
 * buffer.h
 *	  A growing array of rows, each of which starts with its key.
 */
#ifndef METRICS_BUFFER_H
#define METRICS_BUFFER_H

/* Behind its capacity the array has room for one more item, to hold END_KEY. Start from {0}. */
typedef struct RowBuffer
{
	void *items;
	uint32 count;
	uint32 capacity;
} RowBuffer;

/* Grows the buffer by at most "room" bytes, unless that is too little to be worth it. */
extern bool buffer_grow(RowBuffer *buffer, size_t item_size, int64 room, MemoryContext context);

/* Would packing equal scores together shrink the buffer to a fraction? Judged from a sample. */
extern bool buffer_is_mostly_ties(const RowBuffer *buffer, size_t item_size);

/* The items, followed by END_KEY. */
extern const void *buffer_terminated(RowBuffer *buffer, size_t item_size);

#endif
