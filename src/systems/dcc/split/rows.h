/* Finding the lines that start a table's rows, among lines that merely start with a number. */
#pragma once

#include "systems/dcc/split/patterns.h"

typedef struct {
    DccRollRange range;
    Str line;  /* a slice of the text */
    Str after; /* the rest of the line after the range and its separator */
    bool piped;
    bool listed; /* piped or bulleted, so that a blank line ends it */

    /* The evidence. */
    int likelihood;
    bool certain; /* a row even if it does not fit its neighbours */
    bool failure;
    size_t indent;
    size_t section; /* how many headings and table headers came before */
} DccRowStart;

typedef VEC(DccRowStart) DccRowStarts;

/* The rows of the table that reaches the highest rolls, in the order written; or none. */
DccRowStarts dcc_rows_find(Arena *arena, Scanner *scanner, Str text);

/* Where the table begins in the text, its title and header included. */
size_t dcc_rows_begin(Scanner *scanner, Str text, const DccRowStart *first);

/* Where the last row ends: at a heading, at text after a list, or else with the text. */
size_t dcc_rows_end(Str text, const DccRowStart *last);

/* Whether the line starts with '|'. */
bool dcc_rows_is_piped(Str line);

/* The line that ends just before `offset`, which starts a line. Empty at the start. */
Str dcc_rows_line_before(Str text, size_t offset);

static inline size_t offset_in(Str text, Str part)
{
    return (size_t)(part.data - text.data);
}
