/* Takes out of a record's document the regions that have a place of their own, such as its title.
 */
#pragma once

#include "text/tree.h"

/* The first top-level regions with these names, or NULL, and a document of all the rest. */
typedef struct {
    const Node *title;
    const Node *tagline;
    const Node *level;
    const Node *level_note; /* whose level it is */
    const Node *footer;
    Node *body;
} Parts;

Parts parts_of(Arena *arena, const Node *document);

/* Takes the first top-level region with this name out of the body. NULL if there is none. */
const Node *parts_take(Parts *parts, const char *name);

/* For when they are too large for their places: each moves its parts into the body. The banner's
 * become a heading, and the footer a last region "source". */
void parts_demote_banner(Arena *arena, Parts *parts);
void parts_demote_footer(Arena *arena, Parts *parts);

/* A document of `first` and the nodes after it, but with only the first few regions "optional". */
Node *parts_with_optionals(Arena *arena, const Node *first, size_t optionals);

size_t parts_count_optionals(const Node *first);

/* Appends a node that shares the children of another, and returns it. */
Node *parts_append(Arena *arena, Node *parent, const Node *node);
