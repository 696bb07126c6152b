/* Lays out the blocks of a document in one long column (see galley.h). Nothing goes outside the
 * column's width, and no slice is taller than a page's columns. */
#pragma once

#include "pdf/text/paragraph.h"

/* Up to this share of a column's height, a table's row or a stat line is never divided. */
#define TALLEST_WHOLE_ROW 0.36

/* A styled box that is being filled. */
typedef struct {
    Look look;       /* for the contents */
    Measure measure; /* likewise */

    const Style *style;
    Measure outer;
    Panel *outer_panel;
    size_t first_slice;
} Block;

/* Whatever is added to the galley between these two goes inside a box of the style. */
Block block_open(const Setter *setter, Galley *galley, const Style *style, const Look *look,
                 Measure measure);
void block_close(const Setter *setter, Galley *galley, const Block *block);

/* Sets the children of `parent`. */
void blocks_set(const Setter *setter, Galley *galley, const Node *parent, const Look *look,
                Measure measure);

/* Sets all the text of a node as one paragraph, in a box of the named style. */
void block_set_text(const Setter *setter, Galley *galley, const Node *node, const char *style,
                    const Look *look, Measure measure);

/* Sets `first` and the pairs that directly follow it, and returns the node after them. */
const Node *pairs_set(const Setter *setter, Galley *galley, const Node *first, const Look *look,
                      Measure measure);

/* Sets a label, which may be NULL, and then a value on the same line. */
void pair_set_run_in(const Setter *setter, Galley *galley, const Node *label, const Node *value,
                     const Look *look, Measure measure);

/* Sets the stat lines of a region whose layout is rows or cells, inside its open block. */
void stat_grid_set(const Setter *setter, Galley *galley, const Node *region, const Block *block);

void table_set(const Setter *setter, Galley *galley, const Node *node, const Look *look,
               Measure measure);
