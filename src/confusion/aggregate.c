/*
 * aggregate.c
 *	  Transition, inverse, combine and serial functions of the aggregates over predicted classes.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "common/arguments.h"
#include "confusion/aggregate.h"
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

#define INTEGER_SITE(oid)                                                                          \
	{                                                                                              \
		INTEGER_READER("label", oid), INTEGER_READER("pred", oid), KIND_NUMBER                     \
	}

static const CallSite smallint_site = INTEGER_SITE(INT2OID);
static const CallSite integer_site = INTEGER_SITE(INT4OID);
static const CallSite bigint_site = INTEGER_SITE(INT8OID);

static const struct
{
	const char *name;
	const char *const *choices;
} options[] = {
	[AVERAGE_OPTION] = {"average", average_names}, [WEIGHTS_OPTION] = {"weights", weighting_names}};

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
			errhint("Cast the text to a number, as in %s, or if it is none, the number to text.",
					numeric_cast(site->label.kind == KIND_TEXT ? &site->label : &site->pred)));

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

static pg_noinline ClassAggregate *
start_aggregate(FunctionCallInfo fcinfo, ClassKind kind)
{
	ClassAggregate *state = create_state(kind, aggregate_context(fcinfo));

	if (kind != KIND_BOOLEAN && AggCheckCallContext(fcinfo, NULL) == AGG_CONTEXT_WINDOW)
		state->margins = margins_create(kind, state->cells.context);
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
		return start_aggregate(fcinfo, site->kind);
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
count_row(FunctionCallInfo fcinfo, const CallSite *site, ClassAggregate *state, double weight,
		  bool all_weights_are_one)
{
	Class actual = read_row_class(site, &site->label, PG_GETARG_DATUM(1));
	Class predicted = read_row_class(site, &site->pred, PG_GETARG_DATUM(2));

	if (all_weights_are_one)
		matrix_state_count(&state->cells, &actual, &predicted);
	else
		matrix_state_add(&state->cells, &actual, &predicted, weight);
	if (site->kind != KIND_BOOLEAN && unlikely(state->margins != NULL))
		state->cells.lossy |= !margins_add(state->margins, &actual, &predicted, weight);
}

static void
set_option(ClassAggregate *state, ClassOption option, int choice)
{
	const char *const *choices = options[option].choices;

	if (state->option == option && state->choice != choice)
		report_changed_option(options[option].name, choices[state->choice], choices[choice]);
	state->option = option;
	state->choice = choice;
}

/* Nearly every row spells the group's choice as its name is, and so needs no search. */
static inline void
read_option(FunctionCallInfo fcinfo, ClassAggregate *state, ClassOption option)
{
	Class spelling = text_class(PG_GETARG_DATUM(3));
	const char *name = options[option].choices[state->choice];

	if (unlikely(state->option != option || strncmp(name, spelling.text, spelling.length) != 0 ||
				 name[spelling.length] != '\0'))
		set_option(state, option,
				   option_argument(fcinfo, 3, options[option].name, options[option].choices));
}

static pg_attribute_always_inline Datum
add_plain_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (!PG_ARGISNULL(1) && !PG_ARGISNULL(2))
		count_row(fcinfo, site, state, 1, true);
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_weighted_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	ClassAggregate *state = state_argument(fcinfo, site);
	double weight = row_weight(fcinfo);

	if (weight > 0)
		count_row(fcinfo, site, state, weight, false);
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_row_with_option(FunctionCallInfo fcinfo, const CallSite *site, ClassOption option)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (!has_null_argument(fcinfo, 1))
	{
		read_option(fcinfo, state, option);
		count_row(fcinfo, site, state, 1, true);
	}
	PG_RETURN_POINTER(state);
}

static pg_attribute_always_inline Datum
add_averaged_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	return add_row_with_option(fcinfo, site, AVERAGE_OPTION);
}

static pg_attribute_always_inline Datum
add_graded_row(FunctionCallInfo fcinfo, const CallSite *site)
{
	return add_row_with_option(fcinfo, site, WEIGHTS_OPTION);
}

/* Takes a row out of a moving frame. A NULL result has the frame counted afresh. */
static Datum
remove_row(FunctionCallInfo fcinfo, const CallSite *site, double weight)
{
	ClassAggregate *state = state_argument(fcinfo, site);

	if (weight > 0)
		count_row(fcinfo, site, state, -weight, false);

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
remove_row_with_option(FunctionCallInfo fcinfo, const CallSite *site)
{
	Datum result = remove_row(fcinfo, site, !has_null_argument(fcinfo, 1));
	ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);

	/* Once the frame has no counted row, the next one may bring another choice. */
	if (matrix_state_is_empty(&state->cells))
		state->option = NO_CLASS_OPTION;
	return result;
}

#define CLASS_STEP(take_row, site, step)                                                           \
	SQL_FUNCTION(step)                                                                             \
	{                                                                                              \
		return take_row(fcinfo, site);                                                             \
	}

/* Like LABEL_STEPS, for a pair of classes. */
#define CLASS_STEPS(take_row, any_step, boolean_step, text_step)                                   \
	CLASS_STEP(take_row, any_site(fcinfo), any_step)                                               \
	CLASS_STEP(take_row, &boolean_site, boolean_step)                                              \
	CLASS_STEP(take_row, &text_site, text_step)

#define INTEGER_STEPS(take_row, smallint_step, integer_step, bigint_step)                          \
	CLASS_STEP(take_row, &smallint_site, smallint_step)                                            \
	CLASS_STEP(take_row, &integer_site, integer_step)                                              \
	CLASS_STEP(take_row, &bigint_site, bigint_step)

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
CLASS_STEPS(remove_row_with_option, metrics_classes_averaged_inverse,
			metrics_classes_averaged_boolean_inverse, metrics_classes_averaged_text_inverse)

/* The forms of weighted_kappa. */
INTEGER_STEPS(add_plain_row, metrics_classes_smallint_step, metrics_classes_integer_step,
			  metrics_classes_bigint_step)
INTEGER_STEPS(remove_plain_row, metrics_classes_smallint_inverse, metrics_classes_integer_inverse,
			  metrics_classes_bigint_inverse)
CLASS_STEP(add_graded_row, any_site(fcinfo), metrics_classes_graded_step)
CLASS_STEP(add_graded_row, &boolean_site, metrics_classes_graded_boolean_step)
INTEGER_STEPS(add_graded_row, metrics_classes_graded_smallint_step,
			  metrics_classes_graded_integer_step, metrics_classes_graded_bigint_step)
CLASS_STEP(remove_row_with_option, any_site(fcinfo), metrics_classes_graded_inverse)
CLASS_STEP(remove_row_with_option, &boolean_site, metrics_classes_graded_boolean_inverse)
INTEGER_STEPS(remove_row_with_option, metrics_classes_graded_smallint_inverse,
			  metrics_classes_graded_integer_inverse, metrics_classes_graded_bigint_inverse)

SQL_FUNCTION(metrics_classes_combine)
{
	MemoryContext context = aggregate_context(fcinfo);
	ClassAggregate *state = STATE_ARGUMENT(ClassAggregate, 0);
	const ClassAggregate *other = STATE_ARGUMENT(ClassAggregate, 1);

	if (other == NULL)
		return state_result(fcinfo, state);
	if (state == NULL)
		state = create_state(other->cells.kind, context);
	if (other->option != NO_CLASS_OPTION)
		set_option(state, other->option, other->choice);
	matrix_state_add_matrix(&state->cells, matrix_state_cells(&other->cells));
	PG_RETURN_POINTER(state);
}

SQL_FUNCTION(metrics_classes_serialize)
{
	const ClassAggregate *state = (ClassAggregate *) PG_GETARG_POINTER(0);
	StringInfoData buffer;

	pq_begintypsend(&buffer);
	pq_sendbyte(&buffer, state->cells.kind);
	pq_sendbyte(&buffer, state->option);
	pq_sendbyte(&buffer, state->choice);
	matrix_write(&buffer, matrix_state_cells(&state->cells));
	PG_RETURN_BYTEA_P(pq_endtypsend(&buffer));
}

static bool
is_valid_choice(int option, int choice)
{
	if (option == AVERAGE_OPTION)
		return choice <= AVERAGE_WEIGHTED;
	return option == NO_CLASS_OPTION || (option == WEIGHTS_OPTION && choice < WEIGHTINGS);
}

SQL_FUNCTION(metrics_classes_deserialize)
{
	StringInfoData buffer = varlena_buffer(PG_GETARG_DATUM(0));
	int kind = pq_getmsgbyte(&buffer);
	int option = pq_getmsgbyte(&buffer);
	int choice = pq_getmsgbyte(&buffer);
	ClassAggregate *state;

	if (kind >= CLASS_KINDS || !is_valid_choice(option, choice))
		refuse_binary("confusion_matrix", "The kind or the option is out of range.");
	state = create_state(kind, CurrentMemoryContext);
	if (option != NO_CLASS_OPTION)
		set_option(state, option, choice);
	matrix_state_add_matrix(&state->cells, matrix_read(&buffer));
	PG_RETURN_POINTER(state);
}
