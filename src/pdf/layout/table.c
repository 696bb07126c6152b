/* Tables. One that is too wide is set smaller; if that is not enough, each row becomes a stack of
 * labelled lines. */
#include "pdf/layout/block.h"
#include "pdf/layout/table_cells.h"

#include <math.h>

#define SHRINK_STEP 0.92
#define MOST_SHRINKING 0.7
#define MOST_SHRINKING_FOR_LOOKS 0.9
#define TALLEST_REPEATED_HEADER 0.25 /* of a column */

/* A table is never divided if it is no taller than this many lines, and this share of a column. */
#define SHORT_TABLE_LINES 18
#define SHORT_TABLE_SHARE 0.45

/* In type sizes. A longer word is divided, rather than have the table give way to it. */
#define LONGEST_WHOLE_WORD 10.0
#define LEAST_SIDE_PADDING 0.18

typedef struct {
    const Setter *setter;
    CellTable grid;
    Measure measure;
    Look look;
    double padding_x;
    double padding_y;
    const double *edges;
} TableLayout;

static Look row_look(const TableLayout *table, const CellRow *row)
{
    const Setter *setter = table->setter;
    return setter_look(setter, &table->look,
                       setter_style(setter, row->heading ? "header" : "cell"));
}

static Look cell_look(const Look *row, const Cell *cell)
{
    static const Flush flushes[] = {
        [ALIGN_LEFT] = FLUSH_LEFT, [ALIGN_CENTER] = FLUSH_CENTRE, [ALIGN_RIGHT] = FLUSH_RIGHT};

    Look look = *row;
    look.bold = look.bold || cell->node->cell.header;
    if (cell->node->cell.align != ALIGN_DEFAULT) {
        look.flush = flushes[cell->node->cell.align];
    } else if (cell->columns > 1 && cell->node->cell.header) {
        look.flush = FLUSH_CENTRE;
    }
    return look;
}

/* How narrow a cell may become. */
typedef enum { WRAP_SNUGLY, WRAP_WORDS, WRAP_SYLLABLES } Wrapping;

static void measure_cells(TableLayout *table, Wrapping wrapping)
{
    double size = table->look.pen.size;
    for (size_t r = 0; r < table->grid.rows.len; r++) {
        CellRow *row = &table->grid.rows.items[r];
        Look look = row_look(table, row);
        look.hyphenate = look.hyphenate && wrapping == WRAP_SYLLABLES;
        for (size_t i = 0; i < row->cells.len; i++) {
            Cell *cell = &row->cells.items[i];
            Look own = cell_look(&look, cell);
            Extent text = prose_extent_of(table->setter, cell->node, &own);
            double least = fmin(fmax(text.least, size), size * LONGEST_WHOLE_WORD);
            double snug = fmin(fmax(text.snug, least), size * LONGEST_WHOLE_WORD);
            cell->extent.least = (wrapping == WRAP_SNUGLY ? snug : least) + 2 * table->padding_x;
            cell->extent.snug = snug + 2 * table->padding_x;
            cell->extent.most = fmax(text.most, least) + 2 * table->padding_x;
        }
    }
}

static bool try_fit(TableLayout *table, Wrapping wrapping)
{
    measure_cells(table, wrapping);
    table->edges = cells_edges(table->setter->arena, &table->grid, table->measure.width,
                               table->look.layout == LAYOUT_GRID);
    return table->edges != NULL;
}

/* Tries smaller type and less padding in turn, down to `share` of the table's size. */
static bool shrink_to_fit(TableLayout *table, Wrapping wrapping, double share)
{
    double *size = &table->look.pen.size;
    double smallest = fmin(fmax(*size * share, table->setter->least_size), *size);
    double least_padding = smallest * LEAST_SIDE_PADDING;

    while (!try_fit(table, wrapping)) {
        if (*size <= smallest && table->padding_x <= least_padding) {
            return false;
        }
        *size = fmax(*size * SHRINK_STEP, smallest);
        table->padding_x = fmax(table->padding_x * 0.75, least_padding);
    }
    return true;
}

/* Finds the columns' edges. Cells of two words wrap only if they must, and hyphens come last. */
static bool fit_columns(TableLayout *table)
{
    Padding padding = setter_style(table->setter, "cell")->padding;
    table->padding_x = length_points(padding.horizontal, &table->look);
    table->padding_y = length_points(padding.vertical, &table->look);

    TableLayout snug = *table;
    if (shrink_to_fit(&snug, WRAP_SNUGLY, MOST_SHRINKING_FOR_LOOKS)) {
        *table = snug;
        return true;
    }
    return shrink_to_fit(table, WRAP_WORDS, MOST_SHRINKING) || try_fit(table, WRAP_SYLLABLES);
}

static Galley *set_cells(const TableLayout *table, const CellRow *row)
{
    const Setter *setter = table->setter;
    Look look = row_look(table, row);
    Galley *cells = NEW_ARRAY(setter->arena, Galley, row->cells.len);
    for (size_t i = 0; i < row->cells.len; i++) {
        const Cell *cell = &row->cells.items[i];
        double left = table->edges[cell->column] + table->padding_x;
        double right = table->edges[cell->column + cell->columns] - table->padding_x;

        Look own = cell_look(&look, cell);
        cells[i] = galley_new(setter->arena);
        blocks_set(setter, &cells[i], cell->node, &own,
                   (Measure){table->measure.x + left, right - left});
    }
    return cells;
}

/* Rows that spanning cells tie together, as one frame. */
static Frame tied_rows(const TableLayout *table, const CellRow *rows, Galley *const *cells,
                       size_t count)
{
    Arena *arena = table->setter->arena;
    double *tops = NEW_ARRAY(arena, double, count + 1);
    Frame frame = {0};
    for (size_t r = 0; r < count; r++) {
        tops[r + 1] = fmax(tops[r + 1], tops[r]);
        for (size_t i = 0; i < rows[r].cells.len; i++) {
            Frame cell = galley_frame(&cells[r][i]);
            frame_place(arena, &frame, &cell, 0, tops[r]);

            double *below = &tops[r + rows[r].cells.items[i].rows];
            *below = fmax(*below, tops[r] + cell.height + 2 * table->padding_y);
        }
    }
    frame.height = fmax(tops[count] - 2 * table->padding_y, 0);
    return frame;
}

static bool is_footnote(const CellTable *grid, size_t number)
{
    const CellRow *row = &grid->rows.items[number];
    return number + 1 == grid->rows.len && row->cells.len > 0 &&
           cells_spans_table(grid, row->cells.items);
}

static void set_group(const TableLayout *table, Galley *galley, size_t from, size_t to,
                      bool striped)
{
    const Setter *setter = table->setter;
    const CellRow *rows = &table->grid.rows.items[from];
    size_t count = to - from;
    Galley **cells = NEW_ARRAY(setter->arena, Galley *, count);
    for (size_t r = 0; r < count; r++) {
        cells[r] = set_cells(table, &rows[r]);
    }

    const char *style = rows->heading ? "header" : striped ? "stripe" : "cell";
    Panel *outer = galley->panel;
    galley_open_panel(galley, table->measure,
                      setter_paint(setter, setter_style(setter, style), &table->look));
    galley_pad_top(galley, table->padding_y);

    double tallest = setter->height * TALLEST_WHOLE_ROW;
    Frame tied = count > 1 ? tied_rows(table, rows, cells, count) : (Frame){0};
    if (count > 1 && tied.height <= tallest) {
        galley_add(galley, tied);
    } else {
        for (size_t r = 0; r < count; r++) {
            galley_space(galley, 2 * table->padding_y);
            galley_add_abreast(galley, cells[r], rows[r].cells.len, tallest);
        }
    }

    galley_pad_bottom(galley, table->padding_y);
    VEC_LAST(&galley->slices).keep =
        to < table->grid.rows.len && (rows->heading || is_footnote(&table->grid, to));
    galley->panel = outer;
}

static void set_rows(const TableLayout *table, Galley *galley, size_t from, size_t to)
{
    bool striped = false;
    while (from < to) {
        size_t end = cells_group_end(&table->grid, from);
        set_group(table, galley, from, end, striped);
        striped = !striped && !table->grid.rows.items[from].heading;
        from = end;
    }
}

static void set_in_columns(const TableLayout *table, Galley *galley)
{
    const Setter *setter = table->setter;
    size_t header_start = galley->slices.len;
    set_rows(table, galley, 0, table->grid.header_rows);

    size_t body_start = galley->slices.len;
    Frame *header = NEW(setter->arena, Frame);
    *header = galley_column(setter->arena, galley, header_start, body_start);
    set_rows(table, galley, table->grid.header_rows, table->grid.rows.len);

    if (header->height <= setter->height * TALLEST_REPEATED_HEADER) {
        for (size_t i = body_start; i < galley->slices.len; i++) {
            galley->slices.items[i].header = header;
        }
    }
}

static void add_words(Arena *arena, Node *label, const Node *node)
{
    for (const Node *child = node->first; child; child = child->next) {
        if (node_is_inline(child)) {
            node_append(label, node_copy(arena, child));
        } else {
            node_add_text(arena, label, STR(" "));
            add_words(arena, label, child);
        }
    }
}

/* For each column, the words of the headers above it. */
static Node **column_labels(Arena *arena, const CellTable *grid)
{
    Node **labels = NEW_ARRAY(arena, Node *, grid->columns);
    for (size_t i = 0; i < grid->columns; i++) {
        labels[i] = node_new(arena, NODE_LABEL);
    }

    for (size_t r = 0; r < grid->header_rows; r++) {
        const CellRow *row = &grid->rows.items[r];
        for (size_t i = 0; i < row->cells.len; i++) {
            add_words(arena, labels[row->cells.items[i].column], row->cells.items[i].node);
        }
    }
    return labels;
}

/* The label of a column that no row has a cell for would be lost, so it gets a line of its own. */
static void set_unused_labels(const TableLayout *table, Galley *galley, Node *const *labels,
                              const bool *used, const Look *look)
{
    for (size_t i = 0; i < table->grid.columns; i++) {
        if (!used[i] && !node_is_blank(labels[i])) {
            block_set_text(table->setter, galley, labels[i], "label", look, table->measure);
        }
    }
}

static void set_stacked(const TableLayout *table, Galley *galley, Look look)
{
    const Setter *setter = table->setter;
    const CellTable *grid = &table->grid;
    Node **labels = column_labels(setter->arena, grid);
    bool *used = NEW_ARRAY(setter->arena, bool, grid->columns);
    look.flush = FLUSH_LEFT;

    for (size_t r = grid->header_rows; r < grid->rows.len; r++) {
        Style style = *setter_style(setter, "cell");
        if ((r - grid->header_rows) % 2 == 0) {
            style.background = setter_style(setter, "stripe")->background;
        }

        Block block = block_open(setter, galley, &style, &look, table->measure);
        const CellRow *row = &grid->rows.items[r];
        for (size_t i = 0; i < row->cells.len; i++) {
            const Cell *cell = &row->cells.items[i];
            if (!node_is_blank(cell->node)) {
                bool is_note = cells_spans_table(grid, cell);
                pair_set_run_in(setter, galley, is_note ? NULL : labels[cell->column], cell->node,
                                &block.look, block.measure);
                used[cell->column] = used[cell->column] || !is_note;
            }
        }
        if (galley_height(galley, block.first_slice, galley->slices.len) <=
            setter->height * TALLEST_WHOLE_ROW) {
            galley_keep(galley, block.first_slice);
        }
        block_close(setter, galley, &block);
    }
    set_unused_labels(table, galley, labels, used, &look);
}

void table_set(const Setter *setter, Galley *galley, const Node *node, const Look *look,
               Measure measure)
{
    TableLayout table = {.setter = setter, .grid = cells_of_table(setter->arena, node)};
    if (table.grid.caption) {
        block_set_text(setter, galley, table.grid.caption, "caption", look, measure);
        galley->at_edge = true;
    }
    if (!table.grid.columns) {
        return;
    }

    Block block = block_open(setter, galley, setter_style(setter, "table"), look, measure);
    table.measure = block.measure;
    table.look = block.look;
    if (table.look.flush == FLUSH_BOTH) {
        table.look.flush = FLUSH_LEFT;
    }

    if (fit_columns(&table)) {
        set_in_columns(&table, galley);
    } else {
        set_stacked(&table, galley, block.look);
    }

    double height = galley_height(galley, block.first_slice, galley->slices.len);
    if (height <=
        fmin(SHORT_TABLE_LINES * look_line_height(look), SHORT_TABLE_SHARE * setter->height)) {
        for (size_t i = block.first_slice; i + 1 < galley->slices.len; i++) {
            galley->slices.items[i].keep = true;
        }
    }
    block_close(setter, galley, &block);
}
