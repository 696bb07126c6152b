/* Works out the row and column of each cell of a table. */
#include "text/grid.h"

enum { WIDEST_SPAN = GRID_COLUMNS / 2 };

const Node *grid_cell_at(const Grid *grid, int column)
{
    return grid->covered_before[column] > grid->row ? grid->cells[column] : NULL;
}

int grid_room(Grid *grid)
{
    while (grid->column < GRID_COLUMNS && grid_cell_at(grid, grid->column)) {
        grid->column++;
    }

    int end = grid->column;
    while (end < GRID_COLUMNS && !grid_cell_at(grid, end)) {
        end++;
    }
    return end - grid->column;
}

bool grid_place(Grid *grid, const Node *cell)
{
    int room = grid_room(grid);
    for (int i = 0; i < cell->cell.columns && i < room; i++) {
        grid->cells[grid->column] = cell;
        grid->covered_before[grid->column] = grid->row + cell->cell.rows;
        grid->column++;
    }
    if (grid->column > grid->width) {
        grid->width = grid->column;
    }
    return room > 0;
}

void grid_next_row(Grid *grid)
{
    grid->row++;
    grid->column = 0;
}

bool grid_is_header_row(const Node *row)
{
    bool has_header = false;
    for (const Node *cell = row->first; cell; cell = cell->next) {
        if (!cell->cell.header && !node_is_blank(cell)) {
            return false;
        }
        has_header = has_header || cell->cell.header;
    }
    return has_header;
}

static int clamp_span(int span, int most)
{
    int clamped = span < most ? span : most;
    return clamped < 1 ? 1 : clamped;
}

bool grid_clamp_spans(Node *table)
{
    int row_count = 0;
    for (const Node *row = table->first; row; row = row->next) {
        row_count++;
    }

    Grid grid = {0};
    for (Node *row = table->first; row; row = row->next) {
        for (Node *cell = row->first; cell; cell = cell->next) {
            int room = clamp_span(grid_room(&grid), WIDEST_SPAN);
            cell->cell.columns = clamp_span(cell->cell.columns, room);
            cell->cell.rows = clamp_span(cell->cell.rows, row_count - grid.row);
            if (!grid_place(&grid, cell)) {
                return false;
            }
        }
        grid_next_row(&grid);
    }
    return true;
}
