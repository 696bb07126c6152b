/* Turns what a keyboard types into what a book prints: curly quotes, dashes and ellipses. */
#pragma once

#include "base/buf.h"

typedef enum { QUOTES_ENGLISH, QUOTES_GERMAN } QuoteStyle;

/* For a language tag such as "de-AT". */
QuoteStyle typography_quotes(Str language);

/* What a line of text has had so far, since it may come in pieces. All but `quotes` is zeroed at
 * its start. */
typedef struct {
    QuoteStyle quotes;
    char last; /* byte; 0 at the start */
    bool in_double_quotes;
    bool in_single_quotes;
} Typography;

/* The next piece of a line. The result is `text` itself if nothing in it changes. */
Str typography_apply(Arena *arena, Typography *state, Str text);

/* Adds a page of HTML with the same done to its text, but for that of code, scripts and forms. */
void typography_add_html(Buf *out, Str html, QuoteStyle quotes);
