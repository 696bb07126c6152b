/* What Obsidian adds to Markdown: callouts, footnotes, task lists and the ids of blocks. libcmark
 * reads them as plain text, so they are found in the tidy tree. */
#pragma once

#include "text/tree.h"

/* Starts the quote that a footnote's definition is turned into. Its id and a ']' follow. */
#define FOOTNOTE_QUOTE "[!^"

/* The text with each callout's title in a paragraph of its own, and each footnote's definition as
 * a quote. May be `text` itself. */
Str notes_prepare(Arena *arena, Str text);

/* Each changes a document that was made from prepared text. */
void notes_find_footnotes(Arena *arena, Node *document);
void notes_find_callouts(Arena *arena, Node *parent);
void notes_find_tasks(Arena *arena, Node *parent);
void notes_find_block_ids(Arena *arena, Node *parent);

/* The text that a block's first paragraph starts with; or NULL. */
Node *notes_opening_text(const Node *block);
