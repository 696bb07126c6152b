/* The places in a record's text that a link can lead to: its headings, blocks and footnotes. */
#pragma once

#include "model/record.h"

/* Gives each heading an anchor that is named after its words, and is the only one of that name. */
void anchors_add(Arena *arena, Record *record);

/* The anchor that `part` means, as in "Old Quay", "old-quay" or "^block-id"; or NULL. */
const Node *anchors_find(Arena *arena, const Record *record, Str part);

/* A copy of what the anchor stands for: a block, or what lies under a heading. Empty if it is not
 * in this document. */
Node *anchors_section(Arena *arena, const Node *document, Str name);
