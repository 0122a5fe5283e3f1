/*
 * sums.c
 *	  Making, combining and serializing the state of sums.
 */
#include "postgres.h"

#include "common/bytes.h"
#include "common/label.h"
#include "common/sums.h"

#define WORD_LETTERS 8

static const char *const option_names[] = {
	[OPTION_K] = "k", [OPTION_WORD_ORDER] = "word_order", [OPTION_TOKENIZER] = "tokenizer"};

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

static Sums *
allocate_sums(MemoryContext context, int count)
{
	Sums *sums = MemoryContextAllocZero(context, offsetof(Sums, of) + count * sizeof(Sum));

	sums->count = count;
	return sums;
}

Sums *
sums_create(FunctionCallInfo fcinfo, int count, GroupOption option, int64 value)
{
	Sums *sums = allocate_sums(aggregate_context(fcinfo), count);

	sums->option = option;
	sums->option_value = value;
	return sums;
}

SQL_FUNCTION(metrics_sums_combine)
{
	const Sums *other = STATE_ARGUMENT(Sums, 1);
	Sums *sums;

	if (other == NULL)
		return skip_row(fcinfo);

	sums = sums_with_option(fcinfo, other->count, other->option, other->option_value);
	Assert(sums->count == other->count);
	note_labels(&sums->labels, other->labels, "label");
	for (int i = 0; i < sums->count; i++)
		sum_merge(&sums->of[i], other->of[i]);
	check_total_weight(sums->of[TOTAL_WEIGHT].high);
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
	Sums *sums = allocate_sums(CurrentMemoryContext, pq_getmsgbyte(&buffer));

	sums->labels = pq_getmsgbyte(&buffer);
	sums->option = pq_getmsgbyte(&buffer);
	sums->option_value = pq_getmsgint64(&buffer);
	for (int i = 0; i < sums->count; i++)
	{
		sums->of[i].high = pq_getmsgfloat8(&buffer);
		sums->of[i].low = pq_getmsgfloat8(&buffer);
	}
	PG_RETURN_POINTER(sums);
}
