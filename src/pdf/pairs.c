/* Stat lines: run in and perhaps several to a row, aligned in two columns, or as a grid. */
#include "pdf/block.h"

#include "text/grid.h"

#include <math.h>

/* In type sizes. */
#define HANGING_INDENT 0.8
#define GUTTER 0.8

#define WIDEST_LABEL 0.35 /* of the measure */

typedef struct {
    const Node *label;
    const Node *value;
} Pair;

typedef VEC(Pair) PairList;

static Look label_look(const Setter *setter, const Look *look)
{
    return setter_look(setter, look, setter_style(setter, "label"));
}

static Prose run_in_prose(const Setter *setter, Pair pair, const Look *look)
{
    Prose prose = prose_new(setter);
    if (pair.label) {
        Look label = label_look(setter, look);
        prose_add(&prose, pair.label, &label);
        prose_add_text(&prose, STR(" "), look);
    }
    if (pair.label && prose.pieces.len) {
        VEC_LAST(&prose.pieces).gap *= 1.5;
    }
    prose_add(&prose, pair.value, look);
    return prose;
}

void pair_set_run_in(const Setter *setter, Galley *galley, const Node *label, const Node *value,
                     const Look *look, Measure measure)
{
    Prose prose = run_in_prose(setter, (Pair){label, value}, look);
    paragraph_set(galley, &prose, look, measure, -HANGING_INDENT * look->pen.size);
}

static double run_in_width(const Setter *setter, Pair pair, const Look *look)
{
    Prose prose = run_in_prose(setter, pair, look);
    double width = prose_extent(&prose).most;
    prose_free(&prose);
    return width;
}

/* Sets as many of the pairs as fit on one row, and returns how many that was. Each starts at its
 * column, or just after a neighbour that runs over. */
static size_t set_row(const Setter *setter, Galley *galley, const Pair *pairs, size_t available,
                      const Look *look, Measure measure)
{
    size_t columns = (size_t)look->columns;
    Measure *places = NEW_ARRAY(setter->arena, Measure, columns);
    double pitch = measure.width / look->columns;
    double used = 0;
    size_t count = 0;
    while (columns > 1 && count < columns && count < available) {
        double width = run_in_width(setter, pairs[count], look);
        double start = fmax(used, fmin(pitch * (double)count, measure.width - width));
        if (start + width > measure.width + TOLERANCE) {
            break;
        }
        places[count++] = (Measure){measure.x + start, measure.width - start};
        used = start + width + GUTTER * look->pen.size;
    }

    if (count < 2) {
        pair_set_run_in(setter, galley, pairs->label, pairs->value, look, measure);
        return 1;
    }

    Galley *parts = NEW_ARRAY(setter->arena, Galley, count);
    for (size_t i = 0; i < count; i++) {
        parts[i] = galley_new(setter->arena);
        Prose prose = run_in_prose(setter, pairs[i], look);
        paragraph_set(&parts[i], &prose, look, places[i], 0);
    }
    galley_add_abreast(galley, parts, count, setter->height * TALLEST_WHOLE_ROW);
    return count;
}

static double label_column(const Setter *setter, PairList pairs, const Look *look, Measure measure)
{
    Look label = label_look(setter, look);
    double width = 0;
    for (size_t i = 0; i < pairs.len; i++) {
        width = fmax(width, prose_extent_of(setter, pairs.items[i].label, &label).most);
    }
    return fmin(width, measure.width * WIDEST_LABEL);
}

static void set_aligned(const Setter *setter, Galley *galley, Pair pair, double label_width,
                        const Look *look, Measure measure)
{
    double offset = label_width + GUTTER * look->pen.size;
    Galley parts[2] = {galley_new(setter->arena), galley_new(setter->arena)};

    /* Both are set in the value's lines, so that they share a baseline. */
    Look label = label_look(setter, look);
    Prose prose = prose_new(setter);
    prose_add(&prose, pair.label, &label);
    paragraph_set(&parts[0], &prose, look, (Measure){measure.x, label_width}, 0);

    prose = prose_new(setter);
    prose_add(&prose, pair.value, look);
    paragraph_set(&parts[1], &prose, look, (Measure){measure.x + offset, measure.width - offset},
                  0);
    galley_add_abreast(galley, parts, COUNT_OF(parts), 4 * look_line_height(look));
}

static void add_cell(Arena *arena, Node *row, const Node *contents, bool header)
{
    Node *cell = node_add(arena, row, NODE_CELL);
    cell->cell.header = header;
    node_add_copies(arena, node_add(arena, cell, NODE_PARAGRAPH), contents);
}

static const Node *table_of(Arena *arena, PairList pairs)
{
    Node *table = node_new(arena, NODE_TABLE);
    Node *labels = node_add(arena, table, NODE_ROW);
    Node *values = node_add(arena, table, NODE_ROW);
    for (size_t i = 0; i < pairs.len; i++) {
        add_cell(arena, labels, pairs.items[i].label, true);
        add_cell(arena, values, pairs.items[i].value, false);
    }
    return table;
}

const Node *pairs_set(const Setter *setter, Galley *galley, const Node *first, const Look *look,
                      Measure measure)
{
    PairList pairs = {0};
    const Node *node = first;
    for (; node && node->kind == NODE_PAIR; node = node->next) {
        if (node->first != node->last) {
            VEC_PUSH(setter->arena, &pairs, (Pair){node->first, node->last});
        }
    }

    if (look->layout == LAYOUT_GRID && pairs.len <= GRID_COLUMNS) {
        table_set(setter, galley, table_of(setter->arena, pairs), look, measure);
        return node;
    }

    bool aligned = look->layout == LAYOUT_ALIGNED;
    const Style *style = setter_style(setter, "pair");
    double label_width = aligned ? label_column(setter, pairs, look, measure) : 0;
    for (size_t i = 0; i < pairs.len;) {
        Block block = block_open(setter, galley, style, look, measure);
        if (aligned) {
            set_aligned(setter, galley, pairs.items[i++], label_width, &block.look, block.measure);
        } else {
            i +=
                set_row(setter, galley, &pairs.items[i], pairs.len - i, &block.look, block.measure);
        }
        block_close(setter, galley, &block);
    }
    return node;
}
