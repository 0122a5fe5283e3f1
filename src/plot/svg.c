/*
 * svg.c
 *	  Traces as a standalone SVG document.
 *
 * The legend stands below the axes, where it can take any number of names of any length without
 * hiding a curve.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "plot/draw.h"
#include "plot/names.h"

/* In pixels. */
#define AXIS 400
#define LEFT 64
#define TOP 16
#define RIGHT (LEFT + AXIS)
#define BOTTOM (TOP + AXIS)
#define WIDTH (RIGHT + 24)
#define LEGEND_TOP (BOTTOM + 80)
#define LEGEND_ROW_GAP 3
#define SWATCH 30
#define NAME_LEFT (LEFT + SWATCH + 8)
#define NAME_WIDTH (RIGHT - NAME_LEFT - 44)

#define TICKS 5
#define INK "#222222"
#define GREY "#777777"
#define REFERENCE_LINE "stroke-width=\"1\" stroke-dasharray=\"4 4\""

typedef struct Wording
{
	const char *title;
	const char *x_axis;
	const char *y_axis;
	const char *value;
	const char *reference;
} Wording;

static const Wording wordings[] = {
	[ROC_PLOT] = {"ROC curve", "False positive rate", "True positive rate", "AUC", "Chance"},
	[PR_PLOT] = {"Precision-recall curve", "Recall", "Precision", "AP",
				 "Chance (share of positives)"},
	[CALIBRATION_PLOT] = {"Calibration curve", "Mean score", "Observed share of positives", "ECE",
						  "Perfect calibration"},
};

/* Okabe and Ito's palette for colour-blind readers, less the yellow, which is faint on white. */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
									  "#000000", "#e69f00", "#56b4e9"};
static const char *const dashes[] = {"none", "8 3", "2 3", "8 3 2 3"};

static const char *
colour_of(int curve)
{
	return colours[curve % lengthof(colours)];
}

static char *
stroke_of(int curve)
{
	return psprintf("stroke=\"%s\" stroke-width=\"2\" stroke-dasharray=\"%s\"", colour_of(curve),
					dashes[curve / lengthof(colours) % lengthof(dashes)]);
}

static double
pixel_x(Vertex vertex)
{
	return LEFT + (double) vertex.x * AXIS / AXIS_UNITS;
}

static double
pixel_y(Vertex vertex)
{
	return BOTTOM - (double) vertex.y * AXIS / AXIS_UNITS;
}

static void
draw_line(StringInfo svg, double x1, double y1, double x2, double y2, const char *style)
{
	appendStringInfo(svg, "<line x1=\"%g\" y1=\"%g\" x2=\"%g\" y2=\"%g\" %s/>", x1, y1, x2, y2,
					 style);
}

/* For our own words, which need no escaping. */
static void
draw_words(StringInfo svg, int x, int y, const char *anchor, const char *words)
{
	appendStringInfo(svg, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>", x, y, anchor,
					 words);
}

static void
draw_youden_mark(StringInfo svg, double x, double y)
{
	appendStringInfo(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"4.5\" fill=\"%s\" stroke=\"#ffffff\"/>",
					 x, y, colour_of(1));
}

static void
draw_axes(StringInfo svg, const Wording *wording)
{
	const char *grid = "stroke=\"#e6e6e6\"";
	const char *ink = "stroke=\"" INK "\"";

	for (int tick = 0; tick <= TICKS; tick++)
	{
		const char *number = psprintf("%.1f", (double) tick / TICKS);
		int x = LEFT + tick * AXIS / TICKS;
		int y = BOTTOM - tick * AXIS / TICKS;

		draw_line(svg, x, TOP, x, BOTTOM, grid);
		draw_line(svg, LEFT, y, RIGHT, y, grid);
		draw_line(svg, x, BOTTOM, x, BOTTOM + 5, ink);
		draw_line(svg, LEFT - 5, y, LEFT, y, ink);
		draw_words(svg, x, BOTTOM + 20, "middle", number);
		draw_words(svg, LEFT - 9, y + 4, "end", number);
	}
	draw_line(svg, LEFT, TOP, LEFT, BOTTOM, ink);
	draw_line(svg, LEFT, BOTTOM, RIGHT, BOTTOM, ink);

	appendStringInfo(svg, "<g font-size=\"%d\">", FONT_SIZE + 2);
	draw_words(svg, LEFT + AXIS / 2, BOTTOM + 43, "middle", wording->x_axis);
	appendStringInfo(svg, "<g transform=\"translate(%d %d) rotate(-90)\">", LEFT - 42,
					 TOP + AXIS / 2);
	draw_words(svg, 0, 0, "middle", wording->y_axis);
	appendStringInfoString(svg, "</g></g>");
}

static char *
reference_stroke(const char *colour)
{
	return psprintf("stroke=\"%s\" " REFERENCE_LINE, colour);
}

/* Chance is the diagonal, except in precision, where each set of rows has its own level. */
static void
draw_reference(StringInfo svg, PlotKind kind, const Trace *traces, int count)
{
	bool one_level = true;

	if (kind != PR_PLOT)
	{
		draw_line(svg, LEFT, BOTTOM, RIGHT, TOP, reference_stroke(GREY));
		return;
	}
	for (int i = 1; i < count; i++)
		one_level &= fabs(traces[i].prevalence - traces[0].prevalence) * AXIS < 1;
	for (int i = 0; i < (one_level ? 1 : count); i++)
	{
		double y = BOTTOM - traces[i].prevalence * AXIS;

		draw_line(svg, LEFT, y, RIGHT, y, reference_stroke(one_level ? GREY : colour_of(i)));
	}
}

static void
draw_curve(StringInfo svg, PlotKind kind, const Trace *trace, int curve)
{
	CHECK_FOR_INTERRUPTS();
	if (trace->count == 0)
		return;

	appendStringInfo(svg, "<polyline fill=\"none\" stroke-linejoin=\"round\" %s points=\"",
					 stroke_of(curve));
	for (int i = 0; i < trace->count; i++)
		appendStringInfo(svg, "%s%g,%g", i > 0 ? " " : "", pixel_x(trace->vertices[i]),
						 pixel_y(trace->vertices[i]));
	appendStringInfoString(svg, "\"/>");

	for (int i = 0; kind == CALIBRATION_PLOT && i < trace->count; i++)
		appendStringInfo(svg, "<circle cx=\"%g\" cy=\"%g\" r=\"3.5\" fill=\"%s\"/>",
						 pixel_x(trace->vertices[i]), pixel_y(trace->vertices[i]),
						 colour_of(curve));
}

/* Gives the baseline of the next row. */
static int
draw_legend_row(StringInfo svg, int y, const char *stroke, const char *name)
{
	if (stroke != NULL)
		draw_line(svg, LEFT, y - 4, LEFT + SWATCH, y - 4, stroke);
	return y + draw_name(svg, name, NAME_LEFT, y, NAME_WIDTH) * LINE_HEIGHT + LEGEND_ROW_GAP;
}

/* Gives the height of the picture. */
static int
draw_legend(StringInfo svg, const Wording *wording, const Trace *traces, int count)
{
	int y = LEGEND_TOP;

	appendStringInfoString(svg, "<g font-weight=\"bold\">");
	draw_words(svg, RIGHT, y - LINE_HEIGHT - LEGEND_ROW_GAP, "end", wording->value);
	appendStringInfoString(svg, "</g>");

	for (int i = 0; i < count; i++)
	{
		double value = traces[i].value;

		draw_words(svg, RIGHT, y, "end", isnan(value) ? "n/a" : psprintf("%.3f", value));
		y = draw_legend_row(svg, y, stroke_of(i),
							traces[i].name != NULL ? traces[i].name : wording->title);
	}
	y = draw_legend_row(svg, y, reference_stroke(GREY), wording->reference);

	if (count == 1 && !isnan(traces->youden_threshold))
	{
		draw_youden_mark(svg, pixel_x(traces->youden_point), pixel_y(traces->youden_point));
		draw_youden_mark(svg, LEFT + SWATCH / 2.0, y - 4);
		y = draw_legend_row(svg, y, NULL,
							psprintf("Youden point, threshold %.4g", traces->youden_threshold));
	}
	return y;
}

char *
draw_svg(PlotKind kind, const Trace *traces, int count)
{
	const Wording *wording = &wordings[kind];
	StringInfoData body;
	int height;

	initStringInfo(&body);
	draw_axes(&body, wording);
	draw_reference(&body, kind, traces, count);
	for (int i = 0; i < count; i++)
		draw_curve(&body, kind, &traces[i], i);
	height = draw_legend(&body, wording, traces, count);

	/* The picture brings its own white ground, to be readable on a dark page. */
	return psprintf(
		"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
		"viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" "
		"font-size=\"%d\" fill=\"" INK "\"><title>%s</title>"
		"<rect width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>%s</svg>",
		WIDTH, height, WIDTH, height, FONT_SIZE, wording->title, WIDTH, height, body.data);
}
