/*
 * corpus.c
 *	  Summing, combining and serializing the counts of a corpus.
 */
#include "postgres.h"

#include "libpq/pqformat.h"

#include "common/arguments.h"
#include "language/corpus.h"

Datum
corpus_add(FunctionCallInfo fcinfo, const Corpus *more)
{
	Corpus *corpus = STATE_ARGUMENT(Corpus, 0);

	if (more == NULL)
		return state_result(fcinfo, corpus);
	if (corpus == NULL)
	{
		corpus = MemoryContextAlloc(aggregate_context(fcinfo), sizeof(Corpus));
		*corpus = *more;
		PG_RETURN_POINTER(corpus);
	}

	if (strcmp(corpus->value, more->value) != 0)
		report_changed_option(corpus->option, corpus->value, more->value);
	for (int i = 0; i < MAX_CORPUS_COUNTS; i++)
		corpus->counts[i] += more->counts[i];
	PG_RETURN_POINTER(corpus);
}

SQL_FUNCTION(corpus_combine)
{
	return corpus_add(fcinfo, STATE_ARGUMENT(Corpus, 1));
}

SQL_FUNCTION(corpus_serialize)
{
	const Corpus *corpus = (Corpus *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendbytes(&buffer, corpus->option, sizeof(corpus->option));
	pq_sendbytes(&buffer, corpus->value, sizeof(corpus->value));
	for (int i = 0; i < MAX_CORPUS_COUNTS; i++)
		pq_sendint64(&buffer, corpus->counts[i]);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(corpus_deserialize)
{
	bytea *bytes = PG_GETARG_BYTEA_PP(0);
	StringInfoData buffer = {.data = VARDATA_ANY(bytes), .len = (int) VARSIZE_ANY_EXHDR(bytes)};
	Corpus *corpus = palloc(sizeof(Corpus));

	pq_copymsgbytes(&buffer, corpus->option, sizeof(corpus->option));
	pq_copymsgbytes(&buffer, corpus->value, sizeof(corpus->value));
	for (int i = 0; i < MAX_CORPUS_COUNTS; i++)
		corpus->counts[i] = pq_getmsgint64(&buffer);
	PG_RETURN_POINTER(corpus);
}
