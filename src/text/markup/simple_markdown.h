/* A short cut for the usual description: paragraphs of one line each, with words in italics or
 * bold. libcmark and tidying would take a sixth of the time of a build that has little else to
 * do. Private to text/. */
#pragma once

#include "text/tree.h"

/* The finished tree that the text's draft would give. NULL if the text has any other markup. */
Node *simple_markdown_parse(Arena *arena, Str text);
