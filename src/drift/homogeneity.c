/*
 * homogeneity.c
 *	  Pearson's test of whether two sides spread alike over their bins.
 *
 * The chi-square distribution holds only for bins that expect a few rows, so small ones are merged
 * first. That looks only at both sides together, and so cannot favour a difference between them.
 */
#include "postgres.h"

#include "lib/pairingheap.h"
#include "miscadmin.h"

#include "common/distributions.h"
#include "drift/homogeneity.h"

#define LEAST_EXPECTED_ROWS 5

typedef struct Cell
{
	pairingheap_node node;
	DriftBin bin;
	struct Cell *lower; /* the neighbours of a range of numbers */
	struct Cell *higher;
} Cell;

/* Of two cells of one size, the earlier comes first. */
static bool
is_smaller(const Cell *a, const Cell *b)
{
	if (pooled_weight(&a->bin) != pooled_weight(&b->bin))
		return pooled_weight(&a->bin) < pooled_weight(&b->bin);
	return a < b;
}

static int
smallest_on_top(const pairingheap_node *a, const pairingheap_node *b, void *unused)
{
	return is_smaller(pairingheap_const_container(Cell, node, a),
					  pairingheap_const_container(Cell, node, b))
			   ? 1
			   : -1;
}

static Cell *
smallest(pairingheap *cells)
{
	return pairingheap_container(Cell, node, pairingheap_first(cells));
}

static pairingheap *
create_cells(const DriftBins *bins)
{
	pairingheap *heap = pairingheap_allocate(smallest_on_top, NULL);
	Cell *cells = palloc0(bins->count * sizeof(Cell));

	for (int i = 0; i < bins->count; i++)
	{
		cells[i].bin = bins->of[i];
		if (i > 0 && bins->of[i].is_ordered)
		{
			cells[i].lower = &cells[i - 1];
			cells[i - 1].higher = &cells[i];
		}
		pairingheap_add(heap, &cells[i].node);
	}
	return heap;
}

/* The smallest cell joins its smaller neighbour, or if it has none, the next smallest cell. */
static void
merge_smallest(pairingheap *cells)
{
	Cell *cell = smallest(cells);
	Cell *partner = cell->lower;

	pairingheap_remove(cells, &cell->node);
	if (partner == NULL || (cell->higher != NULL && is_smaller(cell->higher, partner)))
		partner = cell->higher;
	if (partner == NULL)
		partner = smallest(cells);

	if (cell->lower != NULL)
		cell->lower->higher = cell->higher;
	if (cell->higher != NULL)
		cell->higher->lower = cell->lower;

	pairingheap_remove(cells, &partner->node);
	for (int side = 0; side < SIDES; side++)
		partner->bin.weights[side] += cell->bin.weights[side];
	pairingheap_add(cells, &partner->node);
}

/* The sum of (observed - expected)^2 / expected over a bin's two sides. */
static double
contribution(const DriftBin *bin, const double totals[SIDES])
{
	double gap =
		bin->weights[CURRENT] / totals[CURRENT] - bin->weights[REFERENCE] / totals[REFERENCE];

	return gap * totals[REFERENCE] / pooled_weight(bin) * (gap * totals[CURRENT]);
}

double
homogeneity_p_value(const DriftBins *bins)
{
	const double *totals = bins->totals;
	double smaller_side = Min(totals[REFERENCE], totals[CURRENT]);
	double needed = LEAST_EXPECTED_ROWS * (totals[REFERENCE] + totals[CURRENT]);
	pairingheap *cells = create_cells(bins);
	int count = bins->count;
	Sum statistic = {0};

	for (; count > 1 && pooled_weight(&smallest(cells)->bin) * smaller_side < needed; count--)
	{
		CHECK_FOR_INTERRUPTS();
		merge_smallest(cells);
	}
	if (count < 2)
		return NAN;

	for (; !pairingheap_is_empty(cells); pairingheap_remove_first(cells))
		sum_add(&statistic, contribution(&smallest(cells)->bin, totals));
	return chi_square_p_value(sum_value(statistic), count - 1);
}
