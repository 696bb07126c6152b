/* Users' markup to rich text. Safe to call from several threads at once. */
#pragma once

#include "base/diag.h"
#include "text/tree.h"

typedef enum {
    MARKUP_PLAIN,    /* a blank line ends a paragraph; nothing else means anything */
    MARKUP_MARKDOWN, /* CommonMark with pipe tables, [[links]] and embedded HTML */
    MARKUP_HTML,     /* a fragment; what is not on the allow-list loses its tags or is dropped */
} Markup;

/* Always returns a document. `text` is valid UTF-8 that begins at `start`; the tree does not
 * point into it. Headings are renumbered to start at level 1 and skip none. */
Node *markup_parse(Arena *arena, Markup markup, Str text, Span start, Diags *diags);

/* Whether text from a cell or a JSON string holds HTML tags, as opposed to a stray '<'. */
bool markup_is_html(Str text);
