/* The steps from markup to rich text. A reader makes a draft: a tree in which anything may hold
 * anything, white space is as it was typed, a document node is any block with no meaning of its
 * own, and a target is an address as written. Its links are then found, and it is tidied. */
#pragma once

#include "base/diag.h"
#include "text/tree.h"

typedef struct {
    Arena *scratch; /* holds the draft */
    Str text;       /* as the user wrote it */
    Span start;
    bool too_deep;  /* a step met LIMIT_NESTING, and left the rest out */
    bool too_wide;  /* a table has more than GRID_COLUMNS */
    bool cut_short; /* the HTML parser stopped before the end */
} Draft;

Node *draft_from_markdown(Draft *draft);
Node *draft_from_html(Draft *draft, Str html);

/* Makes links of [[names]], and gives every target its kind and its place in the text. */
void draft_find_links(Draft *draft, Node *root);

/* The width that "300" or "300x200" gives an image. 0 for any other text. */
int draft_image_width(Str size);

/* Puts what stands between two marks such as ~~ into a node like `model`. */
void draft_find_pairs(Draft *draft, Node *parent, Str signs, const Node *model);

/* The well-formed tree, wholly in `arena`. */
Node *draft_tidy(Draft *draft, Arena *arena, const Node *root);
