/* The structure of a table: which cell lies where, and how wide its columns are. */
#pragma once

#include "pdf/text/measured_text.h"

typedef struct {
    const Node *node;
    size_t column;
    size_t columns; /* that it spans */
    size_t rows;
    Extent extent; /* with its padding; for the caller to fill in */
} Cell;

typedef struct {
    VEC(Cell) cells;
    bool heading; /* all its cells are headers */
} CellRow;

typedef struct {
    const Node *caption; /* or NULL */
    VEC(CellRow) rows;
    size_t header_rows; /* at the top, with others after them */
    size_t columns;
} CellTable;

CellTable cells_of_table(Arena *arena, const Node *table);

/* Whether the cell is a title or a note across several columns. */
static inline bool cells_spans_table(const CellTable *grid, const Cell *cell)
{
    return cell->columns > 1 && cell->columns == grid->columns;
}

/* The row after the last one that cells spanning down from `row` tie to it. */
size_t cells_group_end(const CellTable *grid, size_t row);

/* The left edge of each column and then the right edge of the last, from 0 to `width`. They are
 * equal if that is asked for and fits. NULL if the cells cannot be made narrow enough. */
double *cells_edges(Arena *arena, const CellTable *grid, double width, bool equal);
