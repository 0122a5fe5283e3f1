/*
 * functions.c
 *	  The SQL-callable pictures: of one summary, and as aggregates over named ones.
 *
 * An aggregate's state is the serialized traces of its rows, one after the other.
 */
#include "postgres.h"

#include "mb/pg_wchar.h"
#include "utils/builtins.h"

#include "common/arguments.h"
#include "plot/draw.h"
#include "summary/summary.h"

#define MAX_CURVES 1000
#define MAX_NAME_CHARACTERS 1000
#define MAX_TEXT_SIZE 1000

typedef struct PlotState
{
	int count;
	StringInfoData traces;
} PlotState;

static void
write_trace(StringInfo buffer, const Trace *trace)
{
	pq_sendbytes(buffer, trace->name, (int) strlen(trace->name) + 1);
	pq_sendfloat8(buffer, trace->value);
	pq_sendfloat8(buffer, trace->prevalence);
	pq_sendfloat8(buffer, trace->youden_threshold);
	pq_sendint16(buffer, trace->count);
	for (int i = -1; i < trace->count; i++)
	{
		Vertex vertex = i < 0 ? trace->youden_point : trace->vertices[i];

		pq_sendint16(buffer, vertex.x);
		pq_sendint16(buffer, vertex.y);
	}
}

static Trace
read_trace(StringInfo buffer)
{
	Trace trace = {.name = pq_getmsgrawstring(buffer)};

	trace.value = pq_getmsgfloat8(buffer);
	trace.prevalence = pq_getmsgfloat8(buffer);
	trace.youden_threshold = pq_getmsgfloat8(buffer);
	trace.count = (int) pq_getmsgint(buffer, 2);
	trace.vertices = palloc(trace.count * sizeof(Vertex));
	for (int i = -1; i < trace.count; i++)
	{
		Vertex *vertex = i < 0 ? &trace.youden_point : &trace.vertices[i];

		vertex->x = (int16) pq_getmsgint(buffer, 2);
		vertex->y = (int16) pq_getmsgint(buffer, 2);
	}
	return trace;
}

/* The state, with room made for so many more curves. */
static PlotState *
state_with_more(FunctionCallInfo fcinfo, int curves)
{
	PlotState *state = STATE_ARGUMENT(PlotState, 0);

	if (state == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(aggregate_context(fcinfo));

		state = palloc0(sizeof(PlotState));
		initStringInfo(&state->traces);
		MemoryContextSwitchTo(caller);
	}
	state->count += curves;
	if (state->count > MAX_CURVES)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("a picture can have at most %d curves", MAX_CURVES),
				errhint("Merge the summaries of each name first, as in SELECT name, rollup(s) FROM "
						"daily GROUP BY name."));
	return state;
}

static Datum
add_curve(FunctionCallInfo fcinfo, PlotKind kind)
{
	PlotState *state;
	char *name;
	int length;
	Trace trace;

	if (has_null_argument(fcinfo, 1))
		return state_result(fcinfo, STATE_ARGUMENT(PlotState, 0));

	state = state_with_more(fcinfo, 1);
	name = text_to_cstring(PG_GETARG_TEXT_PP(1));
	length = pg_mbcharcliplen(name, (int) strlen(name), MAX_NAME_CHARACTERS);
	name[length] = '\0';

	trace = trace_curve(kind, cursor_argument(fcinfo, 2));
	trace.name = pg_server_to_any(name, length, PG_UTF8);
	write_trace(&state->traces, &trace);
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_plot_serialize)
{
	const PlotState *state = (PlotState *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendint32(&buffer, state->count);
	pq_sendbytes(&buffer, state->traces.data, state->traces.len);
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_plot_deserialize)
{
	return deserialize_in_place(fcinfo);
}

SQL_FUNCTION(metrics_plot_combine)
{
	StringInfo partial = STATE_ARGUMENT(StringInfoData, 1);
	PlotState *state;

	if (partial == NULL)
		return state_result(fcinfo, STATE_ARGUMENT(PlotState, 0));

	state = state_with_more(fcinfo, (int) pq_getmsgint(partial, 4));
	appendBinaryStringInfo(&state->traces, partial->data + partial->cursor, bytes_left(partial));
	PG_RETURN_POINTER(state);
}

/* Serialized traces start with their name. Between equal names, the rest settles the order. */
static int
compare_serialized(const void *left, const void *right)
{
	const StringInfoData *a = left;
	const StringInfoData *b = right;

	return memcmp(a->data, b->data, Min(a->len, b->len));
}

static Datum
draw_state(FunctionCallInfo fcinfo, PlotKind kind)
{
	const PlotState *state = (PlotState *) PG_GETARG_POINTER(0);
	StringInfoData all = reading_buffer(state->traces.data, state->traces.len);
	StringInfoData *serialized = palloc(state->count * sizeof(StringInfoData));
	Trace *traces = palloc(state->count * sizeof(Trace));

	for (int i = 0; i < state->count; i++)
	{
		int start = all.cursor;

		(void) read_trace(&all);
		serialized[i] = reading_buffer(all.data + start, all.cursor - start);
	}
	qsort(serialized, state->count, sizeof(StringInfoData), compare_serialized);
	for (int i = 0; i < state->count; i++)
		traces[i] = read_trace(&serialized[i]);

	PG_RETURN_TEXT_P(cstring_to_text(draw_svg(kind, traces, state->count)));
}

static Datum
draw_summary(FunctionCallInfo fcinfo, PlotKind kind)
{
	Trace trace = trace_curve(kind, cursor_argument(fcinfo, 0));

	PG_RETURN_TEXT_P(cstring_to_text(draw_svg(kind, &trace, 1)));
}

#define DEFINE_PLOT(kind, function, step, final)                                                   \
	SQL_FUNCTION(function)                                                                         \
	{                                                                                              \
		return draw_summary(fcinfo, kind);                                                         \
	}                                                                                              \
	SQL_FUNCTION(step)                                                                             \
	{                                                                                              \
		return add_curve(fcinfo, kind);                                                            \
	}                                                                                              \
	SQL_FUNCTION(final)                                                                            \
	{                                                                                              \
		return draw_state(fcinfo, kind);                                                           \
	}

DEFINE_PLOT(ROC_PLOT, metrics_roc_plot, metrics_roc_plot_step, metrics_roc_plot_final)
DEFINE_PLOT(PR_PLOT, metrics_pr_plot, metrics_pr_plot_step, metrics_pr_plot_final)
DEFINE_PLOT(CALIBRATION_PLOT, metrics_calibration_plot, metrics_calibration_plot_step,
			metrics_calibration_plot_final)

SQL_FUNCTION(metrics_roc_text_plot)
{
	int width = (int) count_argument(fcinfo, 1, "width", MIN_TEXT_WIDTH, MAX_TEXT_SIZE);
	int height = (int) count_argument(fcinfo, 2, "height", MIN_TEXT_HEIGHT, MAX_TEXT_SIZE);
	Trace trace = trace_curve(ROC_PLOT, cursor_argument(fcinfo, 0));

	PG_RETURN_TEXT_P(cstring_to_text(draw_roc_text(&trace, width, height)));
}
