/*
 * bytes.c
 *	  The frame around stored values and serialized states.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_crc32c.h"
#include "utils/memutils.h"

#include "common/arguments.h"
#include "common/bytes.h"

#define BYTES_BETWEEN_INTERRUPTS (1 << 20)

/* The executor wraps a partial state in a tuple, which has the same limit as a value. */
#define MAX_PARTIAL_STATE_BYTES (MaxAllocSize - 65536)

void
copy_interruptibly(char *target, const char *source, size_t length)
{
	for (size_t done = 0; done < length; done += BYTES_BETWEEN_INTERRUPTS)
	{
		CHECK_FOR_INTERRUPTS();
		memcpy(target + done, source + done, Min(length - done, BYTES_BETWEEN_INTERRUPTS));
	}
}

void
append_interruptibly(StringInfo buffer, const char *data, int length)
{
	enlargeStringInfo(buffer, length);
	copy_interruptibly(buffer->data + buffer->len, data, length);
	buffer->len += length;
}

static pg_crc32c
checksum(const char *data, int length)
{
	pg_crc32c crc;

	INIT_CRC32C(crc);
	for (int done = 0; done < length; done += BYTES_BETWEEN_INTERRUPTS)
	{
		CHECK_FOR_INTERRUPTS();
		COMP_CRC32C(crc, data + done, Min(length - done, BYTES_BETWEEN_INTERRUPTS));
	}
	FIN_CRC32C(crc);
	return crc;
}

void
append_checksum(StringInfo buffer, int start)
{
	pq_sendint32(buffer, checksum(buffer->data + start, buffer->len - start));
}

const char *
unknown_version(long version, int known)
{
	return psprintf("The value has format version %ld, and this release reads only version %d.",
					version, known);
}

const char *
frame_problem(StringInfo buffer, int version)
{
	const char *data = buffer->data + buffer->cursor;
	int length = bytes_left(buffer) - (int) sizeof(pg_crc32c);
	StringInfoData trailer;

	if (length < 1)
		return "The value is cut short.";
	if (data[0] != version)
		return unknown_version((uint8) data[0], version);

	trailer = reading_buffer(data + length, sizeof(pg_crc32c));
	if (pq_getmsgint(&trailer, sizeof(pg_crc32c)) != checksum(data, length))
		return "The checksum does not match, so the value is damaged or cut short.";
	buffer->len -= (int) sizeof(pg_crc32c);
	return NULL;
}

Datum
refuse_text(FunctionCallInfo fcinfo, const char *type, const char *problem)
{
	const char *input = PG_GETARG_CSTRING(0);

	ereturn(fcinfo->context, (Datum) 0, errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
			errmsg("invalid input syntax for type %s: \"%s\"", type,
				   show_text(input, (int) strlen(input))),
			errdetail("%s", problem));
}

void
refuse_binary(const char *type, const char *problem)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_BINARY_REPRESENTATION),
			errmsg("invalid binary form of type %s", type), errdetail("%s", problem));
}

void
check_partial_state_size(size_t bytes)
{
	if (bytes > MAX_PARTIAL_STATE_BYTES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("partial aggregate state is larger than 1 GB"),
				errhint("Turn parallel and partitionwise plans off: SET "
						"max_parallel_workers_per_gather = 0; SET enable_partitionwise_aggregate = "
						"off. On Citus, use more shards, or SET "
						"citus.allow_aggregate_worker_combine_on_internal_types = off."));
}
