/*
 * text.c
 *	  A ROC curve in ASCII characters, for psql.
 */
#include "postgres.h"

#include "lib/stringinfo.h"

#include "plot/draw.h"

/* Beside the curve stand the axis and its labels; above and below, a title, axis and labels. */
#define MARGIN_COLUMNS 5
#define MARGIN_ROWS 3

typedef struct Grid
{
	int columns;
	int rows;
	char *cells; /* from the bottom left */
} Grid;

static void
draw_segment(Grid *grid, Vertex from, Vertex to, char mark)
{
	double x_scale = (double) (grid->columns - 1) / AXIS_UNITS;
	double y_scale = (double) (grid->rows - 1) / AXIS_UNITS;
	double across = (to.x - from.x) * x_scale;
	double up = (to.y - from.y) * y_scale;
	int steps = (int) fmax(ceil(fmax(across, up)), 1);

	for (int step = 0; step <= steps; step++)
	{
		long column = lround(from.x * x_scale + across * step / steps);
		long row = lround(from.y * y_scale + up * step / steps);

		grid->cells[row * grid->columns + column] = mark;
	}
}

/* Ends a line, cut to the width and without trailing spaces. */
static void
append_line(StringInfo output, const char *line, int width)
{
	int length = Min((int) strlen(line), width);

	while (length > 0 && line[length - 1] == ' ')
		length--;
	appendStringInfo(output, "%s%.*s", output->len > 0 ? "\n" : "", length, line);
}

static char *
repeated(char character, int count)
{
	char *line = palloc0(count + 1);

	return memset(line, character, count);
}

static char *
x_labels(int columns)
{
	const char *name = columns >= 30 ? "false positive rate" : columns >= 12 ? "FPR" : "";
	int before = (columns - (int) strlen(name)) / 2;

	return psprintf("%-*s%-*s1", before, "0", columns - before - 1, name);
}

char *
draw_roc_text(const Trace *trace, int width, int height)
{
	Grid grid = {width - MARGIN_COLUMNS, height - MARGIN_ROWS};
	const char *area = isnan(trace->value) ? "n/a" : psprintf("%.3f", trace->value);
	StringInfoData output;

	grid.cells = repeated(' ', grid.columns * grid.rows);
	draw_segment(&grid, (Vertex){0, 0}, (Vertex){AXIS_UNITS, AXIS_UNITS}, '.');
	for (int i = 1; i < trace->count; i++)
		draw_segment(&grid, trace->vertices[i - 1], trace->vertices[i], '*');

	initStringInfo(&output);
	append_line(&output, psprintf("%sAUC %s", width >= 30 ? "true positive rate; " : "", area),
				width);
	for (int row = grid.rows - 1; row >= 0; row--)
	{
		const char *label = row == 0 ? "0" : row == grid.rows - 1 ? "1" : "";

		if (2 * row == grid.rows - 1)
			label = "0.5";
		append_line(
			&output,
			psprintf("%3s |%.*s", label, grid.columns, grid.cells + (size_t) row * grid.columns),
			width);
	}
	append_line(&output, psprintf("    +%s", repeated('-', grid.columns)), width);
	append_line(&output, psprintf("     %s", x_labels(grid.columns)), width);
	return output.data;
}
