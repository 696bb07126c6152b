/* Rich text to plain text. */
#pragma once

#include "base/buf.h"
#include "text/tree.h"

/* A blank line between blocks, a newline for a break, an item, a row or a pair, a tab between
 * cells, and no newline at the end. */
void plain_write(Buf *out, const Node *node);
Str plain_of(Arena *arena, const Node *node); /* empty for NULL */
