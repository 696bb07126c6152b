/* Lays out boxes, paragraphs, headings and lists. */
#include "pdf/layout/block.h"

#include <math.h>

#define RULE_WIDTH 0.6
#define BAR_WIDTH 1.8

/* Deep nesting stops indenting at this many type sizes, so that there is always room for text. */
#define NARROWEST_MEASURE 6.0

/* A kept box may still be divided to avoid a hole, but not so that a lone line is left over. */
enum { FEWEST_KEPT_SLICES = 3 };

static double room_to_indent(Measure measure, const Look *look)
{
    return fmax(measure.width - NARROWEST_MEASURE * look->pen.size, 0);
}

static Frame rule_frame(const Setter *setter, Colour colour, Measure measure)
{
    Frame frame = {.height = RULE_WIDTH};
    Box box = {measure.x, 0, measure.width, RULE_WIDTH};
    frame_add_rectangle(setter->arena, &frame, box, paint_fill(colour));
    return frame;
}

Block block_open(const Setter *setter, Galley *galley, const Style *style, const Look *look,
                 Measure measure)
{
    Block block = {
        .look = setter_look(setter, look, style),
        .style = style,
        .outer = measure,
        .outer_panel = galley->panel,
        .first_slice = galley->slices.len,
    };
    galley_space(galley, length_points(style->space_above, &block.look));

    Colour rule = setter_colour(setter, style->rule_above);
    if (rule != COLOUR_NONE) {
        galley_add(galley, rule_frame(setter, rule, measure))->keep = true;
    }

    galley_open_panel(galley, measure, setter_paint(setter, style, &block.look));
    galley_open_panel(galley, (Measure){measure.x, BAR_WIDTH},
                      paint_fill(setter_colour(setter, style->bar)));
    if (style->padding.vertical.amount > 0) {
        galley_pad_top(galley, length_points(style->padding.vertical, &block.look));
    }

    double inset = fmin(length_points(style->padding.horizontal, &block.look),
                        room_to_indent(measure, &block.look) / 2);
    block.measure = (Measure){measure.x + inset, measure.width - 2 * inset};
    return block;
}

void block_close(const Setter *setter, Galley *galley, const Block *block)
{
    const Style *style = block->style;
    if (style->padding.vertical.amount > 0) {
        galley_pad_bottom(galley, length_points(style->padding.vertical, &block->look));
    }
    galley->panel = block->outer_panel;

    Colour rule = setter_colour(setter, style->rule_below);
    if (rule != COLOUR_NONE) {
        galley_pad_bottom(galley, RULE_WIDTH);
        VEC_LAST(&galley->slices).frame = rule_frame(setter, rule, block->outer);
    }

    if (style->keep == SWITCH_ON) {
        for (size_t i = block->first_slice + FEWEST_KEPT_SLICES; i < galley->slices.len; i++) {
            Slice *slice = &galley->slices.items[i];
            slice->yields = !slice->keep && galley->slices.len - i != FEWEST_KEPT_SLICES;
        }
        galley_keep(galley, block->first_slice);
    }
    galley_space(galley, length_points(style->space_below, &block->look));
}

static void set_prose(const Setter *setter, Galley *galley, const Node *node, const Block *block,
                      double indent)
{
    Prose prose = prose_new(setter);
    prose_add(&prose, node, &block->look);
    paragraph_set(galley, &prose, &block->look, block->measure, indent);
}

void block_set_text(const Setter *setter, Galley *galley, const Node *node, const char *style,
                    const Look *look, Measure measure)
{
    Block block = block_open(setter, galley, setter_style(setter, style), look, measure);
    block.look.verbatim = node->kind == NODE_CODE_BLOCK;
    set_prose(setter, galley, node, &block, 0);
    block_close(setter, galley, &block);
}

static void set_paragraph(const Setter *setter, Galley *galley, const Node *node, bool indented,
                          const Look *look, Measure measure)
{
    const Style *style = setter_style(setter, "paragraph");
    Block block = block_open(setter, galley, style, look, measure);
    bool is_prose = block.look.flush == FLUSH_BOTH || block.look.flush == FLUSH_LEFT;
    double indent = indented && is_prose ? length_points(style->indent, &block.look) : 0;
    set_prose(setter, galley, node, &block, indent);
    block_close(setter, galley, &block);
}

static void set_container(const Setter *setter, Galley *galley, const Node *node, Str name,
                          const Look *look, Measure measure)
{
    const Style *style = style_find(setter->job->styles, name);
    if (!node->first || style->show == SWITCH_OFF) {
        return;
    }

    Block block = block_open(setter, galley, style, look, measure);
    if (style->height.amount > 0) {
        block.look.tallest_picture = length_points(style->height, &block.look);
    }
    if (style->layout == LAYOUT_ROWS || style->layout == LAYOUT_CELLS) {
        stat_grid_set(setter, galley, node, &block);
    } else {
        blocks_set(setter, galley, node, &block.look, block.measure);
    }
    block_close(setter, galley, &block);
}

/* The box that a task opens with, which takes the place of a bullet; or NULL. */
static const Node *task_box(const Node *list, const Node *item)
{
    const Node *box =
        item->first && item->first->kind == NODE_PARAGRAPH ? item->first->first : NULL;
    bool is_task = box && box->kind == NODE_MARK && str_is(box->name, MARK_TASK) && box->first;
    return is_task && !list->list.ordered ? box : NULL;
}

static const Node *without_box(Arena *arena, const Node *item)
{
    Node *paragraph = NEW(arena, Node);
    *paragraph = *item->first;
    paragraph->first = paragraph->first->next;

    Node *copy = NEW(arena, Node);
    *copy = *item;
    copy->first = paragraph;
    return copy;
}

static Str marker_of(Arena *arena, const Node *list, const Node *item, long long number)
{
    const Node *box = task_box(list, item);
    if (box) {
        return box->first->text;
    }
    return list->list.ordered ? str_format(arena, "%lld.", list->list.start + number) : STR("•");
}

static double widest_marker(const Setter *setter, const Node *list, const Look *look)
{
    double widest = 0;
    long long number = 0;
    for (const Node *item = list->first; item; item = item->next) {
        Str marker = marker_of(setter->arena, list, item, number++);
        widest = fmax(widest, paragraph_text_width(setter, marker, look));
    }
    return widest;
}

/* Puts a marker before the first line of the item that starts at slice `first`. */
static void hang_marker(Galley *galley, size_t first, Frame marker)
{
    if (first == galley->slices.len) {
        galley_add(galley, (Frame){0});
    }

    /* A box starts with padding. */
    Slice *slice = &galley->slices.items[first];
    while (!slice->frame.first && slice < &VEC_LAST(&galley->slices)) {
        slice++;
    }
    frame_place(galley->arena, &marker, &slice->frame, 0, 0);
    marker.height = fmax(marker.height, slice->frame.height);
    slice->frame = marker;
}

static void set_list(const Setter *setter, Galley *galley, const Node *list, const Look *look,
                     Measure measure)
{
    const Style *style = setter_style(setter, "list");
    Block block = block_open(setter, galley, style, look, measure);
    Look marker_look = setter_look(setter, &block.look, setter_style(setter, "marker"));
    marker_look.flush = FLUSH_RIGHT;

    double gap = block.look.pen.size / 2;
    double indent = fmax(length_points(style->indent, &block.look),
                         widest_marker(setter, list, &marker_look) + gap);
    bool hangs = indent <= room_to_indent(block.measure, &block.look);
    indent = hangs ? indent : 0;

    Measure margin = hangs ? (Measure){block.measure.x, indent - gap} : block.measure;
    Measure rest = {block.measure.x + indent, block.measure.width - indent};
    long long number = 0;
    for (const Node *item = list->first; item; item = item->next) {
        Str text = marker_of(setter->arena, list, item, number++);
        Frame marker = paragraph_of_text(setter, text, &marker_look, margin);
        size_t first = galley->slices.len;
        if (!hangs) {
            galley_add(galley, marker)->keep = true;
        }
        const Node *content = task_box(list, item) ? without_box(setter->arena, item) : item;
        blocks_set(setter, galley, content, &block.look, rest);
        if (hangs) {
            hang_marker(galley, first, marker);
        }
        galley->space /= 2;
    }
    block_close(setter, galley, &block);
}

static void set_rule(const Setter *setter, Galley *galley, const Look *look, Measure measure)
{
    Block block = block_open(setter, galley, setter_style(setter, "rule"), look, measure);
    galley_add(galley, (Frame){0}); /* takes the space above, which a box's end would drop */
    block_close(setter, galley, &block);
}

static void set_block(const Setter *setter, Galley *galley, const Node *node, const Look *look,
                      Measure measure)
{
    switch (node->kind) {
    case NODE_REGION:
        set_container(setter, galley, node, node->name, look, measure);
        break;
    case NODE_QUOTE:
        set_container(setter, galley, node, STR("quote"), look, measure);
        break;
    case NODE_LIST:
        set_list(setter, galley, node, look, measure);
        break;
    case NODE_TABLE:
        table_set(setter, galley, node, look, measure);
        break;
    case NODE_HEADING:
        block_set_text(setter, galley, node, node->level <= 2 ? "heading" : "subheading", look,
                       measure);
        break;
    case NODE_CODE_BLOCK:
        block_set_text(setter, galley, node, "code-block", look, measure);
        break;
    case NODE_RULE:
        set_rule(setter, galley, look, measure);
        break;
    case NODE_DOCUMENT:
        blocks_set(setter, galley, node, look, measure);
        break;
    default:
        set_paragraph(setter, galley, node, false, look, measure);
        break;
    }
}

void blocks_set(const Setter *setter, Galley *galley, const Node *parent, const Look *look,
                Measure measure)
{
    bool after_paragraph = false;
    for (const Node *node = parent->first; node;) {
        bool is_paragraph = node->kind == NODE_PARAGRAPH;
        if (node->kind == NODE_PAIR) {
            node = pairs_set(setter, galley, node, look, measure);
        } else if (is_paragraph) {
            set_paragraph(setter, galley, node, after_paragraph, look, measure);
            node = node->next;
        } else {
            set_block(setter, galley, node, look, measure);
            node = node->next;
        }
        after_paragraph = is_paragraph;
    }
}
