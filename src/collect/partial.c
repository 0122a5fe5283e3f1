/*
 * partial.c
 *	  Score states on their way from one plan node or process to another.
 *
 * A serialized state is its labels, a length and the bytes of a summary.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "port/pg_bswap.h"

#include "collect/packs.h"
#include "collect/partial.h"
#include "collect/queue.h"

/*
 * A partial aggregate keeps its last row until the query ends, which over many partitions adds up
 * to all their scores. That row has been used by the time another one sends, unless it waits in a
 * merge of sorted groups.
 */
static void
free_last_senders_row(const Arena *arena)
{
	AggState *sender = (AggState *) arena->node;
	AggState *last;

	if (sender == NULL || !IsA(sender, AggState) || !DO_AGGSPLIT_SERIALIZE(sender->aggsplit))
		return;

	last = arena->pool->last_sender;
	if (last != NULL && last != sender && last->agg_done && last->aggstrategy != AGG_SORTED)
		ResetExprContext(last->ss.ps.ps_ExprContext);
	arena->pool->last_sender = sender;
}

void
score_state_serialize(StringInfo buffer, ScoreState *state)
{
	uint32 length;
	int start;

	free_last_senders_row(state->arena);
	flush_queue(state->arena);
	pq_sendbyte(buffer, state->labels);
	pq_sendint32(buffer, 0);
	start = buffer->len;
	score_state_write(buffer, state, FOR_PARTIAL_STATE);
	length = pg_hton32(buffer->len - start);
	memcpy(buffer->data + start - sizeof(length), &length, sizeof(length));
}

ScoreState *
score_state_deserialize(StringInfo buffer, Arena *arena)
{
	uint8 labels = pq_getmsgbyte(buffer);
	int length = (int) pq_getmsgint(buffer, sizeof(uint32));
	StringInfoData bytes = reading_buffer(pq_getmsgbytes(buffer, length), length);
	ScoreState *state = score_state_create(arena);

	state->labels = labels;
	score_state_add_summary(state, summary_read(&bytes));
	return state;
}

/* Takes the rows off the end, so that the source is sound if making room evicts it. */
static void
copy_rows(ScoreState *target, RowBuffer *to, RowBuffer *from)
{
	size_t item_size = buffer_item_size(target, to);

	while (from->count > 0)
	{
		uint32 count;

		CHECK_FOR_INTERRUPTS();
		if (to->count == to->capacity)
			score_state_make_room(target, to);
		count = Min(from->count, to->capacity - to->count);
		if (count == 0)
			break;
		from->count -= count;
		memcpy((char *) to->items + to->count * item_size,
			   (char *) from->items + from->count * item_size, count * item_size);
		to->count += count;
	}
}

static void
absorb_buffer(ScoreState *target, RowBuffer *to, RowBuffer *from)
{
	size_t item_size = buffer_item_size(target, to);

	if (to->items != NULL || from->count == 0)
		copy_rows(target, to, from);
	else
	{
		buffer_move(from, item_size, target->arena->row_context);
		*to = *from;
		*from = (RowBuffer){0};
		store_enlist(target);
	}
}

/* The rest of the source, once its buffers are empty. Nothing here evicts. */
static void
absorb_sorted_rows(ScoreState *target, ScoreState *source)
{
	Arena *arena = target->arena;

	if (source->bins != NULL)
		score_state_add_to_sketch(source, store_sketch(target));
	else if (source->spilled != EMPTY_CHAIN)
		spill_append(arena_file(arena), &target->spilled, store_stream(source));
	else if (source->packs != NIL)
	{
		target->packs = move_packs(target->packs, source->packs, arena->row_context);
		source->packs = NIL;
		target->packs = merge_packs(target->packs, arena_room(arena), arena->row_context);
		store_enlist(target);
	}
}

void
score_state_absorb(ScoreState *target, ScoreState *source)
{
	flush_queue(target->arena);
	flush_queue(source->arena);
	note_labels(&target->labels, source->labels, "label");
	target->fractional |= source->fractional;
	target->is_sketch |= source->is_sketch;

	absorb_buffer(target, &target->keys[false], &source->keys[false]);
	absorb_buffer(target, &target->keys[true], &source->keys[true]);
	absorb_buffer(target, &target->weighted, &source->weighted);
	absorb_sorted_rows(target, source);

	sum_merge(&target->totals[false], source->totals[false]);
	sum_merge(&target->totals[true], source->totals[true]);
	check_total_weight(target->totals[false].high + target->totals[true].high);
	target->rows_when_read = NEVER_READ;

	/* The source's arena must be seen to have shrunk, or what moved would count twice. */
	store_clear(source);
	(void) arena_room(source->arena);
	arena_keep_budget(target->arena);
}

ScoreState *
score_state_combine(Arena *arena, ScoreState *first, ScoreState *second)
{
	ScoreState *result = first;

	if (first == NULL && second == NULL)
		return NULL;
	if (first == NULL || first->arena != arena)
	{
		result = score_state_create(arena);
		if (first != NULL)
			score_state_absorb(result, first);
	}
	if (second != NULL)
		score_state_absorb(result, second);
	return result;
}
