/* Pipe tables, which libcmark takes for paragraphs. */
#pragma once

#include "base/str.h"

#define CMARK_NO_SHORT_NAMES /* they clash with ours */
#include <cmark.h>

/* Replaces each paragraph that holds a table with a block of HTML. `text` is the document's. */
void pipes_replace_tables(Arena *arena, cmark_node *document, Str text);

/* Whether the line is a row such as "|:---|---:|", which makes the line above it a header. */
bool pipes_is_ruler(Str line);
