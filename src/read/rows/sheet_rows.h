/* Turning the lines of a CSV file or a worksheet into rows. Private to read/. */
#pragma once

#include "read/rows/reader.h"

typedef struct {
    size_t column; /* from 0 */
    size_t line;
    Str text;
} Cell;

/* Start from one that is zeroed but for the first three members. */
typedef struct {
    Reader *reader;
    const Source *source; /* what spans point at */
    bool delimited;       /* then a cell past the header's end means that cells have shifted */

    VEC(Cell) cells;     /* of the current line, without the blank ones */
    size_t width;        /* of the current line, with them */
    Arena *line_arena;   /* holds their text */
    FieldList header;    /* by column; empty until it is found */
    size_t header_width; /* with any blank cells at its end */
    FieldList nameless;  /* the first line that lacks only a name column to be the header */
    FieldList fields;    /* reused for each row */
    bool is_imported;    /* it has no header, and an importer has claimed a line */
} Grid;

/* Adds a cell to the current line, in order of column. Copies the text, which is valid UTF-8. */
void grid_add_cell(Grid *grid, Cell cell);
void grid_end_line(Grid *grid);

/* Reports a cell that is left out because its formula failed. */
void grid_warn_no_result(const Grid *grid, Cell cell);

/* Reports a header that lacked a name column, if no better one came. */
void grid_finish(Grid *grid);
