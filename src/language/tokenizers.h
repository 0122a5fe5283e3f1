/*
 * tokenizers.h
 *	  The tokenizers of the reference tools. Each may change the characters of its text.
 */
#ifndef METRICS_TOKENIZERS_H
#define METRICS_TOKENIZERS_H

#include "language/words.h"

/* tokenize_bleu.c */
extern Words tokenize_13a(Text text);
extern Words tokenize_intl(Text text);
extern Words tokenize_zh(Text text);
extern Words tokenize_char(Text text);

/* tokenize_chrf.c */
extern Words tokenize_chrf(Text text);

/* tokenize_rouge.c, for text in lower case */
extern Words tokenize_ascii(Text text);
extern Words tokenize_unicode(Text text);

/* tokenize_squad.c, for text in lower case */
extern Words tokenize_squad(Text text);

#endif
