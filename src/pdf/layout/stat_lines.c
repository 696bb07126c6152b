/* Lays out pairs of a label and a value: run in and perhaps several to a row, aligned in two
 * columns, or as a grid. */
#include "pdf/layout/block.h"

#include "text/grid.h"

#include <math.h>

/* In type sizes. */
#define HANGING_INDENT 0.8
#define GUTTER 0.8
#define LABEL_GAP 1.3

#define WIDEST_LABEL 0.35 /* of the measure */

typedef struct {
    const Node *label;
    const Node *value;
    double width; /* on one line, if it may share a row */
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
    Prose prose = run_in_prose(setter, (Pair){.label = label, .value = value}, look);
    paragraph_set(galley, &prose, look, measure, -HANGING_INDENT * look->pen.size);
}

static double run_in_width(const Setter *setter, Pair pair, const Look *look)
{
    Prose prose = run_in_prose(setter, pair, look);
    double width = prose_extent(&prose).most;
    prose_free(&prose);
    return width;
}

/* How many pairs share each row, given at the row's first pair. Rows are filled from the end,
 * where the short lines that belong together tend to be: a save and spell resistance. */
static size_t *plan_rows(const Setter *setter, PairList pairs, const Look *look, double width)
{
    for (size_t i = 0; look->columns > 1 && i < pairs.len; i++) {
        pairs.items[i].width = run_in_width(setter, pairs.items[i], look);
    }

    size_t *counts = NEW_ARRAY(setter->arena, size_t, pairs.len);
    for (size_t end = pairs.len; end > 0;) {
        size_t start = end - 1;
        double used = pairs.items[start].width;
        while (start > 0 && end - start < (size_t)look->columns &&
               (used += GUTTER * look->pen.size + pairs.items[start - 1].width) <= width) {
            start--;
        }
        counts[start] = end - start;
        end = start;
    }
    return counts;
}

/* Each pair starts at its column, unless a long one pushes it aside. */
static void set_row(const Setter *setter, Galley *galley, const Pair *pairs, size_t count,
                    const Look *look, Measure measure)
{
    if (count == 1) {
        pair_set_run_in(setter, galley, pairs->label, pairs->value, look, measure);
        return;
    }

    double gutter = GUTTER * look->pen.size;
    double needed = -gutter;
    for (size_t i = 0; i < count; i++) {
        needed += gutter + pairs[i].width;
    }

    Galley *parts = NEW_ARRAY(setter->arena, Galley, count);
    double used = 0;
    for (size_t i = 0; i < count; i++) {
        double column = measure.width * (double)i / look->columns;
        double start = fmax(used, fmin(column, measure.width - needed));
        used = start + pairs[i].width + gutter;
        needed -= pairs[i].width + gutter;

        parts[i] = galley_new(setter->arena);
        Prose prose = run_in_prose(setter, pairs[i], look);
        paragraph_set(&parts[i], &prose, look, (Measure){measure.x + start, measure.width - start},
                      0);
    }
    galley_add_abreast(galley, parts, count, setter->height * TALLEST_WHOLE_ROW);
}

static double label_column(const Setter *setter, PairList pairs, const Look *look, double room)
{
    Look label = label_look(setter, look);
    double width = 0;
    for (size_t i = 0; i < pairs.len; i++) {
        width = fmax(width, prose_extent_of(setter, pairs.items[i].label, &label).most);
    }
    return fmin(width, room * WIDEST_LABEL);
}

static void set_aligned(const Setter *setter, Galley *galley, Pair pair, double label_width,
                        const Look *look, Measure measure)
{
    double offset = label_width + fmin(LABEL_GAP * look->pen.size, measure.width / 8);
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
            VEC_PUSH(setter->arena, &pairs, (Pair){.label = node->first, .value = node->last});
        }
    }

    if (look->layout == LAYOUT_GRID && pairs.len <= GRID_COLUMNS) {
        table_set(setter, galley, table_of(setter->arena, pairs), look, measure);
        return node;
    }

    const Style *style = setter_style(setter, "pair");
    Look inner = setter_look(setter, look, style);
    double width = measure.width - 2 * length_points(style->padding.horizontal, &inner);
    bool aligned = look->layout == LAYOUT_ALIGNED;
    double label_width = aligned ? label_column(setter, pairs, &inner, width) : 0;
    const size_t *counts = aligned ? NULL : plan_rows(setter, pairs, &inner, width);

    for (size_t i = 0; i < pairs.len; i += aligned ? 1 : counts[i]) {
        Block block = block_open(setter, galley, style, look, measure);
        if (aligned) {
            set_aligned(setter, galley, pairs.items[i], label_width, &inner, block.measure);
        } else {
            set_row(setter, galley, &pairs.items[i], counts[i], &inner, block.measure);
        }
        block_close(setter, galley, &block);
    }
    return node;
}
