/*
 * aggregate.c
 *	  Transition, inverse, combine and serial functions of the aggregates over predicted classes.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "common/arguments.h"
#include "confusion/aggregate.h"
#include "confusion/lookalikes.h"
#include "confusion/stored.h"

typedef struct CallSite
{
	LabelReader label;
	LabelReader pred;
	ClassKind kind;
} CallSite;

static const CallSite boolean_site = {BOOLEAN_READER("label"), BOOLEAN_READER("pred"),
									  KIND_BOOLEAN};
static const CallSite text_site = {TEXT_READER("label"), TEXT_READER("pred"), KIND_TEXT};

/* A quoted literal is read as text. */
static char *
type_name(FunctionCallInfo fcinfo, int n)
{
	Oid type = get_fn_expr_argtype(fcinfo->flinfo, n);

	return format_type_be(type == UNKNOWNOID ? TEXTOID : type);
}

static pg_noinline CallSite *
prepare_call_site(FunctionCallInfo fcinfo)
{
	CallSite *site = MemoryContextAlloc(fcinfo->flinfo->fn_mcxt, sizeof(CallSite));

	label_reader_for_argument(&site->label, fcinfo, 1, "label");
	label_reader_for_argument(&site->pred, fcinfo, 2, "pred");
	site->kind = site->pred.kind == KIND_BOOLEAN ? KIND_BOOLEAN : site->label.kind;

	/* A bare NULL has no type of its own, and only skips the row. */
	if (site->kind != KIND_BOOLEAN && site->label.kind != site->pred.kind &&
		!(site->label.type == UNKNOWNOID && PG_ARGISNULL(1)) &&
		!(site->pred.type == UNKNOWNOID && PG_ARGISNULL(2)))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("label of type %s cannot be compared with pred of type %s", type_name(fcinfo, 1),
				   type_name(fcinfo, 2)),
			errhint(
				"Cast the text to a number, as in %s::numeric, or if it is none, the number to text.",
				site->label.kind == KIND_TEXT ? "label" : "pred"));

	fcinfo->flinfo->fn_extra = site;
	return site;
}

static pg_noinline ClassAggregate *
create_state(ClassKind kind, MemoryContext context)
{
	ClassAggregate *state = MemoryContextAllocZero(context, sizeof(ClassAggregate));

	matrix_state_init(&state->cells, kind, context);
	return state;
}

static inline const CallSite *
any_site(FunctionCallInfo fcinfo)
{
	return likely(fcinfo->flinfo->fn_extra != NULL) ? fcinfo->flinfo->fn_extra
													: prepare_call_site(fcinfo);
}

/* The state exists from the first row on, counted or not, as a moving aggregate's must. */
static inline ClassAggregate *
state_argument(FunctionCallInfo fcinfo, const CallSite *site)
{
	if (unlikely(PG_ARGISNULL(0)))
		return create_state(site->kind, aggregate_context(fcinfo));
	return (ClassAggregate *) PG_GETARG_POINTER(0);
}

/* A binary label as -1, 0 or 1. */
static inline int64
read_label_number(const LabelReader *reader, Datum value)
{
	static const int8 numbers[LABEL_MINUS_ONE + 1] = {[LABEL_POSITIVE] = 1, [LABEL_MINUS_ONE] = -1};

	return numbers[read_label(reader, value)];
}

static pg_attribute_always_inline Class
read_row_class(const CallSite *site, const LabelReader *reader, Datum value)
{
	if (site->kind == KIND_BOOLEAN)
		return (Class){.number = read_label_number(reader, value)};
	return read_class(reader, value);
}

static pg_attribute_always_inline void
count_row(FunctionCallInfo fcinfo, const CallSite *site, MatrixState *cells, double weight,
		  bool all_weights_are_one)
{
	Class actual = read_row_class(site, &site->label, PG_GETARG_DATUM(1));
	Class predicted = read_row_class(site, &site->pred, PG_GETARG_DATUM(2));

	if (all_weights_are_one)
		matrix_state_count(cells, &actual, &predicted);
	else
		matrix_state_add(cells, &actual, &predicted, weight);
}

static void
set_average(ClassAggregate *state, Average average)
{
	if (state->has_average && state->average != average)
		report_changed_option("average", average_names[state->average], average_names[average]);
	state->has_average = true;
	state->average = average;
}

/* Nearly every row spells the group's average as its name is, and so needs no search. */
static inline void
read_average(FunctionCallInfo fcinfo, ClassAggregate *state)
{
	Class spelling = text_class(PG_GETARG_DATUM(3));
	const char *name = average_names[state->average];

	if (unlikely(!state->has_average || strncmp(name, spelling.text, spelling.length) != 0 ||
				 name[spelling.length] != '\0'))
		set_average(state, option_argument(fcinfo, 3, "average", average_names));
}

static pg_attribute_always_inline Datum
add_plain_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (!PG_ARGISNULL(1) && !PG_ARGISNULL(2))
		count_row(fcinfo, site, &state->cells, 1, true);
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_weighted_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	ClassAggregate *state = state_argument(fcinfo, site);
	double weight = row_weight(fcinfo);

	if (weight > 0)
		count_row(fcinfo, site, &state->cells, weight, false);
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_averaged_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (!has_null_argument(fcinfo, 1))
	{
		read_average(fcinfo, state);
		count_row(fcinfo, site, &state->cells, 1, true);
	}
	PG_RETURN_POINTER(state);
}

/* Takes a row out of a moving frame. A NULL result has the frame counted afresh. */
static Datum
remove_row(FunctionCallInfo fcinfo, const CallSite *site, double weight)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (weight > 0)
		count_row(fcinfo, site, &state->cells, -weight, false);

	if (state->cells.lossy || matrix_state_is_littered(&state->cells))
		PG_RETURN_NULL();
	PG_RETURN_POINTER(state);
}

static Datum
remove_plain_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	return remove_row(fcinfo, site, plain_row_weight(fcinfo));
}

static Datum
remove_weighted_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	return remove_row(fcinfo, site, row_weight(fcinfo));
}

static Datum
remove_averaged_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	Datum result = remove_row(fcinfo, site, !has_null_argument(fcinfo, 1));
	ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);

	/* Once the frame has no counted row, the next one may bring another average. */
	state->has_average &= !matrix_state_is_empty(&state->cells);
	return result;
}

/* Like LABEL_STEPS, for a pair of classes. */
#define CLASS_STEPS(take_row, any_step, boolean_step, text_step)                                   \
	SQL_FUNCTION(any_step)                                                                         \
	{                                                                                              \
		return take_row(fcinfo, any_site(fcinfo));                                                 \
	}                                                                                              \
	SQL_FUNCTION(boolean_step)                                                                     \
	{                                                                                              \
		return take_row(fcinfo, &boolean_site);                                                    \
	}                                                                                              \
	SQL_FUNCTION(text_step)                                                                        \
	{                                                                                              \
		return take_row(fcinfo, &text_site);                                                       \
	}

CLASS_STEPS(add_plain_row, metrics_classes_step, metrics_classes_boolean_step,
			metrics_classes_text_step)
CLASS_STEPS(add_weighted_row, metrics_classes_weighted_step, metrics_classes_weighted_boolean_step,
			metrics_classes_weighted_text_step)
CLASS_STEPS(add_averaged_row, metrics_classes_averaged_step, metrics_classes_averaged_boolean_step,
			metrics_classes_averaged_text_step)
CLASS_STEPS(remove_plain_row, metrics_classes_inverse, metrics_classes_boolean_inverse,
			metrics_classes_text_inverse)
CLASS_STEPS(remove_weighted_row, metrics_classes_weighted_inverse,
			metrics_classes_weighted_boolean_inverse, metrics_classes_weighted_text_inverse)
CLASS_STEPS(remove_averaged_row, metrics_classes_averaged_inverse,
			metrics_classes_averaged_boolean_inverse, metrics_classes_averaged_text_inverse)

SQL_FUNCTION(metrics_classes_combine)
{
	MemoryContext context = aggregate_context(fcinfo);
	ClassAggregate *state = STATE_ARGUMENT(ClassAggregate, 0);
	const ClassAggregate *other = STATE_ARGUMENT(ClassAggregate, 1);

	if (other == NULL)
		return state_result(fcinfo, state);
	if (state == NULL)
		state = create_state(other->cells.kind, context);
	if (other->has_average)
		set_average(state, other->average);
	matrix_state_add_matrix(&state->cells, matrix_state_cells(&other->cells));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_classes_serialize)
{
	const ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, state->cells.kind);
	pq_sendbyte(&buffer, state->has_average);
	pq_sendbyte(&buffer, state->average);
	matrix_write(&buffer, matrix_state_cells(&state->cells));
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

SQL_FUNCTION(metrics_classes_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	ClassAggregate *state = create_state(pq_getmsgbyte(&buffer), CurrentMemoryContext);

	state->has_average = pq_getmsgbyte(&buffer);
	state->average = pq_getmsgbyte(&buffer);
	matrix_state_add_matrix(&state->cells, matrix_read(&buffer));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_confusion_matrix_final)
{
	const ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);
	const Matrix *matrix = matrix_state_result(&state->cells);

	if (matrix != NULL)
		(void) read_matrix_and_warn(fcinfo, matrix);
	return matrix_result(fcinfo, matrix);
}
