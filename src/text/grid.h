/* Where a table's cells lie, once those that span are taken into account. */
#pragma once

#include "text/tree.h"

enum { GRID_COLUMNS = 64 }; /* the widest table */

/* Walks a table from left to right and top to bottom. A zeroed grid is at the first cell. */
typedef struct {
    int row;
    int column;
    int width;                        /* of the widest row so far */
    const Node *cells[GRID_COLUMNS];  /* the latest to cover each column */
    int covered_before[GRID_COLUMNS]; /* the first row that it leaves free */
} Grid;

/* The cell that covers a column of the current row, or NULL. */
const Node *grid_cell_at(const Grid *grid, int column);

/* Moves past covered columns, and returns how many in a run are free from there: 0 at the edge. */
int grid_room(Grid *grid);

/* Puts a cell in the next free place, narrowed if it has to be. False at the edge. */
bool grid_place(Grid *grid, const Node *cell);

void grid_next_row(Grid *grid);

/* Whether a row heads the columns: it has a header cell, and any other kind is blank. */
bool grid_is_header_row(const Node *row);

/* Keeps each cell inside a table that has only rows, and off its neighbours. False if the table
 * is too wide. */
bool grid_clamp_spans(Node *table);
