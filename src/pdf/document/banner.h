/* Takes the title, subtitle, level and footer out of a record's document, and draws the coloured
 * band that shows them. */
#pragma once

#include "pdf/layout/block.h"

/* The first top-level regions with these names, or NULL, and a document of all the rest. */
typedef struct {
    const Node *title;
    const Node *level;
    const Node *footer;
    Node *body;
} Parts;

Parts parts_of(Arena *arena, const Node *document);

/* Moves the footer to the end of the body, as a region "source": for when it is too large. */
void parts_demote_footer(Arena *arena, Parts *parts);

/* The title on its band, with the level as a badge at the right. Empty if there is neither, or if
 * it would take too much of a column: then they become a heading in the body. */
Frame banner_frame(const Setter *setter, Parts *parts, double width);

/* Adds a banner to a galley, with its style's spacing, and keeps it with what follows. */
void banner_add(const Setter *setter, Galley *galley, Frame banner);

/* A line for the head or foot of a page or card, in the named style. Either side may be absent. */
Frame margin_line(const Setter *setter, const char *style, const Node *left, Str right,
                  double width);

/* A paragraph of plain text. */
const Node *plain_paragraph(Arena *arena, Str text);
