/* The coloured band that shows a record's emblem, title and level, and the lines in the margins. */
#pragma once

#include "pdf/document/parts.h"
#include "pdf/layout/block.h"

/* The title on its band, with the level as a badge at the right. Empty if there is neither, or if
 * it would take too much of a column: then they become a heading in the body. */
Frame banner_frame(const Setter *setter, Parts *parts, double width);

/* The level on a disc, or on a lozenge if it is more than a number. */
Frame badge_frame(const Setter *setter, const Node *level, const Style *style, const Look *outer,
                  double widest);

/* Adds a banner to a galley, with its style's spacing, and keeps it with what follows. */
void banner_add(const Setter *setter, Galley *galley, Frame banner);

/* A line for the head or foot of a page or card, in the named style. Either side may be absent. */
Frame margin_line(const Setter *setter, const char *style, const Node *left, Str right,
                  double width);

/* A paragraph of plain text. */
const Node *plain_paragraph(Arena *arena, Str text);
