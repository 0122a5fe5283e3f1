/*
 * names.h
 *	  Users' text in an SVG document: escaped, and wrapped to a width.
 */
#ifndef METRICS_NAMES_H
#define METRICS_NAMES_H

#include "lib/stringinfo.h"

#define FONT_SIZE 13
#define LINE_HEIGHT 17

/* Appends a text element with its first baseline at (x, y). Gives the number of its lines. */
extern int draw_name(StringInfo svg, const char *utf8, int x, int y, int width);

#endif
