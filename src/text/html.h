/* Rich text to HTML, and the escaping of text for HTML and URLs. */
#pragma once

#include "base/buf.h"
#include "text/tree.h"

/* `root` leads from the page to the output's root: "" or "../". A region becomes
 * <div class="block-NAME">, a mark <mark class="mark-NAME">, a run of pairs one <dl>, and a table
 * is wrapped in <div class="table">. Headings move down a level: the page has the <h1>. */
void html_write(Buf *out, const Node *node, Str root);
Str html_of(Arena *arena, const Node *node, Str root); /* empty for NULL */

/* What the writer says for those who cannot see a table, or the box of a task. */
typedef struct {
    Str table;
    Str done;
    Str to_do;
} HtmlWords;

extern const HtmlWords html_english;

Str html_with_words(Arena *arena, const Node *node, Str root, const HtmlWords *words);

/* For an element's content or a quoted attribute. */
void html_escape(Buf *out, Str text);

/* `root` and then `path`, percent-encoded but for its slashes and a "#part". */
Str html_url(Arena *arena, Str root, Str path);
