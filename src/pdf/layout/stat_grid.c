/* Stat lines in fixed places, so that the eye finds each where it was on the last card. A row
 * that has a fixed one under it is one line high, and a value that is too long for it goes on below
 * the grid. */
#include "pdf/layout/block.h"

#include <math.h>

/* In type sizes. */
#define GUTTER 0.5
#define LABEL_GAP 0.5
#define NARROWEST_SHARED_ROW 23.0 /* in which stats with labels beside them stand side by side */
#define NARROWEST_FIXED_ROW 18.0  /* in which most values fit on a line; in less, they wrap */

#define WIDEST_LABEL 0.45 /* of a cell */
#define MOST_BORROWED 0.1 /* of a row, by its first cell from the others */

typedef struct {
    const Node *first; /* a pair, or anything else, which has the row to itself */
    size_t count;
} StatRow;

typedef VEC(StatRow) StatRows;

/* The end of a value that was too long. */
typedef struct {
    const Node *label;
    Prose rest;
} Remainder;

typedef struct {
    const Setter *setter;
    Galley *galley;
    const Style *style;
    Look look;
    Look label;
    Measure measure;
    size_t first_slice;
    VEC(Remainder) remainders;
} StatGrid;

static bool is_pair(const Node *node)
{
    return node && node->kind == NODE_PAIR && node->first != node->last;
}

/* A region "row" is one row, however many pairs it has. */
static void gather_rows(Arena *arena, StatRows *rows, const Node *parent, size_t columns)
{
    for (const Node *node = parent->first; node;) {
        StatRow row = {node, 1};
        node = node->next;
        if (node_is_region(row.first, "row")) {
            gather_rows(arena, rows, row.first, MOST_COLUMNS);
            continue;
        }
        for (; is_pair(row.first) && is_pair(node) && row.count < columns; node = node->next) {
            row.count++;
        }
        VEC_PUSH(arena, rows, row);
    }
}

static double label_width(const StatGrid *grid, const Prose *label, bool is_first)
{
    double column = is_first ? length_points(grid->style->indent, &grid->look) : 0;
    return fmax(prose_extent(label).most + LABEL_GAP * grid->look.pen.size, column);
}

/* Labels beside their values are set in the values' lines, so that they share a baseline. Returns
 * the measure that is left for the value. */
static Measure set_label_beside(const StatGrid *grid, Galley *galley, const Node *label,
                                Measure cell)
{
    Prose prose = prose_new(grid->setter);
    prose_add(&prose, label, &grid->label);
    double width =
        fmin(label_width(grid, &prose, cell.x == grid->measure.x), cell.width * WIDEST_LABEL);

    paragraph_set(galley, &prose, &grid->look, (Measure){cell.x, width}, 0);
    return (Measure){cell.x + width, cell.width - width};
}

/* `parts` are two galleys that will stand side by side. */
static void set_cell(StatGrid *grid, Galley *parts, const Node *label, Prose *value, Measure cell,
                     bool may_wrap)
{
    const Setter *setter = grid->setter;
    parts[0] = galley_new(setter->arena);
    parts[1] = galley_new(setter->arena);
    if (grid->look.layout == LAYOUT_ROWS) {
        cell = set_label_beside(grid, &parts[0], label, cell);
    } else {
        galley_add(&parts[1], paragraph_frame(setter, label, &grid->label, cell));
    }

    Remainder remainder = {.label = label};
    if (!may_wrap && prose_cut(value, cell.width, &remainder.rest)) {
        VEC_PUSH(setter->arena, &grid->remainders, remainder);
    }
    paragraph_set(&parts[1], value, &grid->look, cell, 0);
}

/* The first cell of a row grows a little where that keeps its value whole. */
static double first_cell_width(const StatGrid *grid, StatRow row, const Prose *value)
{
    double split = grid->style->split > 0 ? grid->style->split : 1 / (double)row.count;
    double usual = grid->measure.width * split;
    if (row.count == 1 || grid->look.layout != LAYOUT_ROWS) {
        return usual;
    }

    Prose label = prose_new(grid->setter);
    prose_add(&label, row.first->first, &grid->label);
    double needed =
        label_width(grid, &label, true) + prose_extent(value).most + GUTTER * grid->look.pen.size;
    prose_free(&label);

    double most = grid->measure.width * fmin(split + MOST_BORROWED, (1 + split) / 2);
    return needed > usual && needed <= most ? needed : usual;
}

static Measure cell_measure(const StatGrid *grid, double first, size_t number, size_t count)
{
    Measure whole = grid->measure;
    if (count == 1) {
        return whole;
    }

    double other = (whole.width - first) / (double)(count - 1);
    Measure cell = number ? (Measure){whole.x + first + other * (double)(number - 1), other}
                          : (Measure){whole.x, first};

    double gutter = fmin(GUTTER * grid->look.pen.size, cell.width / 8);
    if (grid->look.flush == FLUSH_CENTRE) {
        return (Measure){cell.x + gutter / 2, cell.width - gutter};
    }
    return (Measure){cell.x, cell.width - (number + 1 < count ? gutter : 0)};
}

static void add_row(const StatGrid *grid, const Galley *parts, size_t count)
{
    const Setter *setter = grid->setter;
    Style style = *setter_style(setter, "row");
    if (grid->galley->slices.len == grid->first_slice) {
        style.rule_above.kind = INK_NONE; /* a rule only parts one row from the next */
    }

    Block block = block_open(setter, grid->galley, &style, &grid->look, grid->measure);
    galley_add_abreast(grid->galley, parts, count, setter->height * TALLEST_WHOLE_ROW);
    block_close(setter, grid->galley, &block);
}

static void set_row(StatGrid *grid, StatRow row, bool may_wrap)
{
    const Setter *setter = grid->setter;
    if (!is_pair(row.first)) {
        block_set_text(setter, grid->galley, row.first, "row", &grid->look, grid->measure);
        return;
    }

    double room = grid->measure.width / grid->look.pen.size;
    if (row.count > 1 && grid->look.layout == LAYOUT_ROWS && room < NARROWEST_SHARED_ROW) {
        set_row(grid, (StatRow){row.first, 1}, false);
        set_row(grid, (StatRow){row.first->next, row.count - 1}, may_wrap);
        return;
    }

    Galley *parts = NEW_ARRAY(setter->arena, Galley, 2 * row.count);
    const Node *pair = row.first;
    double first = 0;
    for (size_t i = 0; i < row.count; i++, pair = pair->next) {
        Prose value = prose_new(setter);
        prose_add(&value, pair->last, &grid->look);
        first = i == 0 ? first_cell_width(grid, row, &value) : first;
        set_cell(grid, &parts[2 * i], pair->first, &value, cell_measure(grid, first, i, row.count),
                 may_wrap || room < NARROWEST_FIXED_ROW);
    }
    add_row(grid, parts, 2 * row.count);
}

static void set_remainders(StatGrid *grid)
{
    grid->look.layout = LAYOUT_ROWS;
    grid->look.flush = FLUSH_LEFT;
    for (size_t i = 0; i < grid->remainders.len; i++) {
        Remainder *remainder = &grid->remainders.items[i];
        Galley parts[2];
        set_cell(grid, parts, remainder->label, &remainder->rest, grid->measure, true);
        add_row(grid, parts, COUNT_OF(parts));
    }
}

void stat_grid_set(const Setter *setter, Galley *galley, const Node *region, const Block *block)
{
    StatGrid grid = {setter, galley, block->style, block->look, .measure = block->measure};
    grid.first_slice = galley->slices.len;
    grid.label = setter_look(setter, &grid.look, setter_style(setter, "label"));
    grid.label = setter_look(setter, &grid.label, setter_style(setter, "row-label"));

    StatRows rows = {0};
    gather_rows(setter->arena, &rows, region, (size_t)grid.look.columns);
    size_t fixed = grid.style->rows ? (size_t)grid.style->rows : rows.len;
    for (size_t i = 0; i < rows.len; i++) {
        set_row(&grid, rows.items[i], i + 1 >= fixed);
    }
    set_remainders(&grid);
}
