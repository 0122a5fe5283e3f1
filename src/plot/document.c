/*
 * document.c
 *	  What all the SVG pictures share.
 */
#include "postgres.h"

#include "plot/document.h"

void
draw_words(StringInfo svg, int x, int y, const char *anchor, const char *words)
{
	appendStringInfo(svg, "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>", x, y, anchor,
					 words);
}

void
draw_axis_title(StringInfo svg, int x, int y, bool upright, const char *words)
{
	if (!upright)
	{
		draw_words(svg, x, y, "middle", words);
		return;
	}
	appendStringInfo(svg, "<g transform=\"translate(%d %d) rotate(-90)\">", x, y);
	draw_words(svg, 0, 0, "middle", words);
	appendStringInfoString(svg, "</g>");
}

/* The picture brings its own white ground, to be readable on a dark page. */
char *
svg_document(const char *title, int width, int height, const char *body)
{
	return psprintf(
		"<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
		"viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\" "
		"font-size=\"%d\" fill=\"" INK "\"><title>%s</title>"
		"<rect width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>%s</svg>",
		width, height, width, height, FONT_SIZE, title, width, height, body);
}
