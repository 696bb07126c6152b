/* Lists a table's cells, and shares out its width by what its columns hold. */
#include "pdf/layout/table_cells.h"

#include "text/grid.h"

#include <math.h>

static CellRow place_row(Arena *arena, const Node *node, size_t rows_left, Grid *places)
{
    CellRow row = {.heading = grid_is_header_row(node)};
    for (const Node *child = node->first; child && grid_room(places); child = child->next) {
        size_t rows = (size_t)child->cell.rows;
        Cell cell = {.node = child, .column = (size_t)places->column};
        grid_place(places, child);
        cell.columns = (size_t)places->column - cell.column;
        cell.rows = rows < rows_left ? rows : rows_left;
        VEC_PUSH(arena, &row.cells, cell);
    }
    grid_next_row(places);
    return row;
}

size_t cells_group_end(const CellTable *grid, size_t row)
{
    size_t end = row + 1;
    for (; row < end; row++) {
        const CellRow *cells = &grid->rows.items[row];
        for (size_t i = 0; i < cells->cells.len; i++) {
            size_t reach = row + cells->cells.items[i].rows;
            end = reach > end ? reach : end;
        }
    }
    return end;
}

static size_t count_header_rows(const CellTable *grid)
{
    size_t count = 0;
    while (count < grid->rows.len && grid->rows.items[count].heading) {
        size_t end = cells_group_end(grid, count);
        if (!grid->rows.items[end - 1].heading) {
            break;
        }
        count = end;
    }
    return count < grid->rows.len ? count : 0;
}

/* A title or a footnote is often a row of one cell that nobody told to span the table. */
static void widen_lone_cells(CellTable *grid)
{
    for (size_t row = 0, end = 0; row < grid->rows.len; row = end) {
        end = cells_group_end(grid, row);
        CellRow *cells = &grid->rows.items[row];
        if (end == row + 1 && cells->cells.len == 1) {
            cells->cells.items[0].columns = grid->columns;
        }
    }
}

CellTable cells_of_table(Arena *arena, const Node *table)
{
    CellTable grid = {0};
    size_t row_count = 0;
    for (const Node *child = table->first; child; child = child->next) {
        row_count += child->kind == NODE_ROW;
    }

    Grid places = {0};
    for (const Node *child = table->first; child; child = child->next) {
        if (child->kind == NODE_ROW) {
            CellRow row = place_row(arena, child, row_count - grid.rows.len, &places);
            VEC_PUSH(arena, &grid.rows, row);
        } else {
            grid.caption = child;
        }
    }
    grid.columns = (size_t)places.width;
    widen_lone_cells(&grid);
    grid.header_rows = count_header_rows(&grid);
    return grid;
}

static Extent sum_of(const Extent *columns, size_t count)
{
    Extent sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum.least += columns[i].least;
        sum.most += columns[i].most;
    }
    return sum;
}

/* Widens a cell's columns evenly until they hold it. One that spans the table gets all the width
 * that there is anyway, and must not have it shared out to columns with nothing to put in it. */
static void make_room(const CellTable *grid, Extent *columns, const Cell *cell)
{
    Extent *first = &columns[cell->column];
    Extent sum = sum_of(first, cell->columns);
    double most = cells_spans_table(grid, cell) ? 0 : cell->extent.most;
    for (size_t i = 0; i < cell->columns; i++) {
        first[i].least += fmax(cell->extent.least - sum.least, 0) / (double)cell->columns;
        first[i].most += fmax(most - sum.most, 0) / (double)cell->columns;
        first[i].most = fmax(first[i].most, first[i].least);
    }
    if (cell->columns == 1) {
        first->snug = fmax(first->snug, cell->extent.snug);
    }
}

static Extent *measure_columns(Arena *arena, const CellTable *grid)
{
    Extent *columns = NEW_ARRAY(arena, Extent, grid->columns);
    for (int spanning = 0; spanning < 2; spanning++) {
        for (size_t r = 0; r < grid->rows.len; r++) {
            const CellRow *row = &grid->rows.items[r];
            for (size_t i = 0; i < row->cells.len; i++) {
                if ((row->cells.items[i].columns > 1) == spanning) {
                    make_room(grid, columns, &row->cells.items[i]);
                }
            }
        }
    }
    return columns;
}

/* Keeps cells of two words on one line in as many columns as there is room for. */
static void spare_pairs_of_words(Extent *columns, size_t count, double width)
{
    for (;;) {
        Extent *cheapest = NULL;
        double cost = width - sum_of(columns, count).least;
        for (size_t i = 0; i < count; i++) {
            double extra = columns[i].snug - columns[i].least;
            if (extra > 0 && extra <= cost) {
                cheapest = &columns[i];
                cost = extra;
            }
        }
        if (!cheapest) {
            return;
        }
        cheapest->least = cheapest->snug;
        cheapest->most = fmax(cheapest->most, cheapest->snug);
    }
}

/* Wrapping "12 or more" saves next to nothing, so short columns stay whole while there is room. */
static void spare_short_columns(Extent *columns, size_t count, double width)
{
    double spare = (width - sum_of(columns, count).least) / 2;
    for (size_t i = 0; i < count; i++) {
        double extra = columns[i].most - columns[i].least;
        if (columns[i].most < width / (double)count * 0.6 && extra <= spare) {
            columns[i].least = columns[i].most;
            spare -= extra;
        }
    }
}

static bool fit_equally(const Extent *columns, size_t count, double width)
{
    for (size_t i = 0; i < count; i++) {
        if (columns[i].least > width / (double)count) {
            return false;
        }
    }
    return true;
}

double *cells_edges(Arena *arena, const CellTable *grid, double width, bool equal)
{
    size_t count = grid->columns;
    Extent *columns = measure_columns(arena, grid);
    if (sum_of(columns, count).least > width) {
        return NULL;
    }

    equal = equal && fit_equally(columns, count, width);
    spare_pairs_of_words(columns, count, width);
    spare_short_columns(columns, count, width);
    Extent sum = sum_of(columns, count);

    double *edges = NEW_ARRAY(arena, double, count + 1);
    for (size_t i = 0; i < count; i++) {
        Extent column = columns[i];
        double share = width / (double)count;
        if (!equal && sum.most <= width) {
            share = sum.most > 0 ? column.most * width / sum.most : share;
        } else if (!equal) {
            double wrapping = (width - sum.least) / (sum.most - sum.least);
            share = column.least + (column.most - column.least) * wrapping;
        }
        edges[i + 1] = edges[i] + share;
    }
    return edges;
}
