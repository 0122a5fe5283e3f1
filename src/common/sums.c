/*
 * sums.c
 *	  Making, combining and serializing the state of sums.
 */
#include "postgres.h"

#include "common/bytes.h"
#include "common/label.h"
#include "common/sums.h"

#define WORD_LETTERS 8

static const char *const option_names[] = {[NO_OPTION] = "",
										   [OPTION_K] = "k",
										   [OPTION_WORD_ORDER] = "word_order",
										   [OPTION_TOKENIZER] = "tokenizer"};

int64
option_word(const char *word)
{
	uint64 value = 0;

	for (int i = 0; i < WORD_LETTERS && word[i] != '\0'; i++)
		value |= (uint64) (uint8) word[i] << (BITS_PER_BYTE * i);
	return (int64) value;
}

static char *
show_option(GroupOption option, int64 value)
{
	char word[WORD_LETTERS];

	if (option != OPTION_TOKENIZER)
		return psprintf(INT64_FORMAT, value);
	for (int i = 0; i < WORD_LETTERS; i++)
		word[i] = (char) ((uint64) value >> (BITS_PER_BYTE * i));
	return pnstrdup(word, WORD_LETTERS);
}

void
report_other_option(const Sums *sums, int64 value)
{
	report_changed_option(option_names[sums->option], show_option(sums->option, sums->option_value),
						  show_option(sums->option, value));
}

void
report_other_length(int first, int second)
{
	ereport(
		ERROR, errcode(ERRCODE_ARRAY_SUBSCRIPT_ERROR),
		errmsg("probabilities must have the same length in every row, not %d and %d", first,
			   second),
		errhint(
			"Give every class a probability in every row, or add cardinality(probabilities) to GROUP BY."));
}

static Sums *
sums_allocate(MemoryContext context, int count)
{
	Sums *sums = MemoryContextAllocZero(context, offsetof(Sums, of) + count * sizeof(Sum));

	sums->count = count;
	return sums;
}

Sums *
sums_create(FunctionCallInfo fcinfo, int count, GroupOption option, int64 value)
{
	Sums *sums = sums_allocate(aggregate_context(fcinfo), count);

	sums->option = option;
	sums->option_value = value;
	return sums;
}

void
sums_merge(Sums *sums, const Sums *other)
{
	if (sums->count != other->count || sums->option != other->option)
		elog(ERROR, "cannot combine the states of different aggregates");
	if (sums->option_value != other->option_value)
		report_other_option(sums, other->option_value);
	sums_note_length(sums, other->array_length);
	note_labels(&sums->labels, other->labels, "label");
	for (int i = 0; i < sums->count; i++)
		sum_merge(&sums->of[i], other->of[i]);
	check_total_weight(sums->of[TOTAL_WEIGHT].high);
}

SQL_FUNCTION(metrics_sums_combine)
{
	const Sums *other = STATE_ARGUMENT(Sums, 1);
	Sums *sums;

	if (other == NULL)
		return skip_row(fcinfo);

	sums = sums_with_option(fcinfo, other->count, other->option, other->option_value);
	sums_merge(sums, other);
	PG_RETURN_POINTER(sums);
}

SQL_FUNCTION(metrics_sums_serialize)
{
	const Sums *sums = (Sums *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, sums->count);
	pq_sendbyte(&buffer, sums->labels);
	pq_sendbyte(&buffer, sums->option);
	pq_sendint32(&buffer, sums->array_length);
	pq_sendint64(&buffer, sums->option_value);
	for (int i = 0; i < sums->count; i++)
	{
		pq_sendfloat8(&buffer, sums->of[i].high);
		pq_sendfloat8(&buffer, sums->of[i].low);
	}
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_sums_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	Sums *sums = sums_allocate(CurrentMemoryContext, pq_getmsgbyte(&buffer));

	sums->labels = pq_getmsgbyte(&buffer);
	sums->option = pq_getmsgbyte(&buffer);
	sums->array_length = (int32) pq_getmsgint(&buffer, sizeof(int32));
	sums->option_value = pq_getmsgint64(&buffer);
	if (sums->count == 0 || sums->option >= lengthof(option_names))
		elog(ERROR, "invalid state of sums");
	for (int i = 0; i < sums->count; i++)
	{
		sums->of[i].high = pq_getmsgfloat8(&buffer);
		sums->of[i].low = pq_getmsgfloat8(&buffer);
	}
	PG_RETURN_POINTER(sums);
}
