/* Shows worked-out values in rich text, as marks that a theme can style. */
#pragma once

#include "casting/cast.h"

#define MARK_VALUE "value"
#define MARK_BOX "box"

/* A document's words as amounts quote them, with a newline after each block and for each break. */
Str cast_flat_text(Arena *arena, const Node *document);

/* Puts each amount's value, in square brackets, after its rule. A rule that the document does not
 * have is added at its end. */
void cast_mark_amounts(Arena *arena, Node *document, CastAmounts amounts);

/* Each appends to a paragraph. An empty value adds nothing. */
void cast_add_value(Arena *arena, Node *parent, Str value);
void cast_add_boxes(Arena *arena, Node *parent, int count);
