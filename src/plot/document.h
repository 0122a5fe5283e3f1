/*
 * document.h
 *	  What all the SVG pictures share.
 */
#ifndef METRICS_DOCUMENT_H
#define METRICS_DOCUMENT_H

#include "lib/stringinfo.h"

#define FONT_SIZE 13
#define LINE_HEIGHT 17
#define DIGIT_WIDTH 8
#define INK "#222222"
#define GREY "#777777"

/* For our own words, which need no escaping. */
extern void draw_words(StringInfo svg, int x, int y, const char *anchor, const char *words);

/* Centred on (x, y) of its baseline. An upright one reads from the bottom up. */
extern void draw_axis_title(StringInfo svg, int x, int y, bool upright, const char *words);

extern char *svg_document(const char *title, int width, int height, const char *body);

#endif
