/* Title bands, level badges and the lines in the margins. */
#include "pdf/document/banner.h"

#include <math.h>

#define SMALLEST_TITLE 0.74 /* of its size: a longer title takes a second line */
#define WIDEST_BADGE 0.4    /* of the band */
#define TALLEST_BANNER 0.4  /* of a column */

static const Node **place_for(Parts *parts, const Node *node)
{
    if (node->kind != NODE_REGION) {
        return NULL;
    }
    if (str_is(node->name, "title")) {
        return &parts->title;
    }
    if (str_is(node->name, "level")) {
        return &parts->level;
    }
    return str_is(node->name, "footer") ? &parts->footer : NULL;
}

/* A node that shares the children of another, and has no neighbours yet. */
static Node *stand_in(Arena *arena, const Node *node)
{
    Node *copy = NEW(arena, Node);
    *copy = *node;
    copy->next = NULL;
    return copy;
}

Parts parts_of(Arena *arena, const Node *document)
{
    Parts parts = {.body = node_new(arena, NODE_DOCUMENT)};
    for (const Node *node = document->first; node; node = node->next) {
        const Node **place = place_for(&parts, node);
        if (!place || *place) {
            node_append(parts.body, stand_in(arena, node));
        } else if (!node_is_blank(node)) {
            *place = node;
        }
    }
    return parts;
}

static void demote_banner(Arena *arena, Parts *parts)
{
    Node *heading = node_new(arena, NODE_HEADING);
    if (parts->title) {
        node_append(heading, stand_in(arena, parts->title));
    }
    if (parts->level) {
        node_append(heading, stand_in(arena, parts->level));
    }

    heading->next = parts->body->first;
    parts->body->first = heading;
    parts->body->last = parts->body->last ? parts->body->last : heading;
    parts->title = NULL;
    parts->level = NULL;
}

void parts_demote_footer(Arena *arena, Parts *parts)
{
    if (parts->footer) {
        Node *region = node_append(parts->body, stand_in(arena, parts->footer));
        region->name = STR("source");
        parts->footer = NULL;
    }
}

/* A disc, or a lozenge if the level is more than a number. */
static Frame badge_frame(const Setter *setter, const Node *level, const Look *band, double widest)
{
    const Style *style = setter_style(setter, "level");
    Look look = setter_look(setter, band, style);
    look.flush = FLUSH_CENTRE;
    double padding_x = length_points(style->padding.horizontal, &look);
    double padding_y = length_points(style->padding.vertical, &look);

    double text_width = fmin(prose_extent_of(setter, level, &look).most, widest - 2 * padding_x);
    Frame text = paragraph_frame(setter, level, &look, (Measure){0, text_width});
    double diameter = look_line_height(&look) + 2 * padding_y;
    Frame badge = {
        .width = fmax(text_width + 2 * padding_x, diameter),
        .height = text.height + 2 * padding_y,
    };

    Paint paint = setter_paint(setter, style, &look);
    paint.radius = diameter / 2;
    frame_add_rectangle(setter->arena, &badge, (Box){0, 0, badge.width, badge.height}, paint);
    frame_place(setter->arena, &badge, &text, (badge.width - text_width) / 2, padding_y);
    return badge;
}

static Frame title_frame(const Setter *setter, const Node *title, Look look, Measure measure)
{
    double wanted = prose_extent_of(setter, title, &look).most;
    if (wanted > measure.width) {
        double scale = fmax(measure.width / wanted, SMALLEST_TITLE);
        look.pen.size = fmax(look.pen.size * scale, setter->least_size);
    }

    Galley galley = galley_new(setter->arena);
    blocks_set(setter, &galley, title, &look, measure);
    return galley_frame(&galley);
}

Frame banner_frame(const Setter *setter, Parts *parts, double width)
{
    if (!parts->title && !parts->level) {
        return (Frame){0};
    }

    Arena *arena = setter->arena;
    const Style *style = setter_style(setter, "title");
    Look root = setter_root(setter);
    Look look = setter_look(setter, &root, style);
    double padding_x = length_points(style->padding.horizontal, &look);
    Measure measure = {padding_x, width - 2 * padding_x};

    Frame badge = {0};
    if (parts->level) {
        badge = badge_frame(setter, parts->level, &look, measure.width * WIDEST_BADGE);
        measure.width -= badge.width + look.pen.size / 3;
    }
    Frame title = parts->title ? title_frame(setter, parts->title, look, measure) : (Frame){0};

    Frame band = {.width = width};
    band.height = fmax(look_line_height(&look) + 2 * length_points(style->padding.vertical, &look),
                       fmax(title.height, badge.height) + look.pen.size / 4);
    if (band.height > setter->height * TALLEST_BANNER) {
        demote_banner(arena, parts);
        return (Frame){0};
    }

    frame_add_rectangle(arena, &band, (Box){0, 0, width, band.height},
                        setter_paint(setter, style, &look));
    frame_add_line(arena, &band, (Point){0, band.height}, (Point){width, band.height},
                   paint_stroke(setter_colour(setter, style->rule_below), 1));
    frame_place(arena, &band, &title, 0, (band.height - title.height) / 2);
    frame_place(arena, &band, &badge, width - padding_x - badge.width,
                (band.height - badge.height) / 2);
    return band;
}

void banner_add(const Setter *setter, Galley *galley, Frame banner)
{
    const Style *style = setter_style(setter, "title");
    Look root = setter_root(setter);
    Look look = setter_look(setter, &root, style);

    galley_space(galley, length_points(style->space_above, &look));
    galley_add(galley, banner)->keep = true;
    galley->space = banner.first ? length_points(style->space_below, &look) : 0;
}

Frame margin_line(const Setter *setter, const char *style, const Node *left, Str right,
                  double width)
{
    Look root = setter_root(setter);
    Galley galley = galley_new(setter->arena);
    Block block =
        block_open(setter, &galley, setter_style(setter, style), &root, (Measure){0, width});

    Measure measure = block.measure;
    double right_width =
        fmin(paragraph_text_width(setter, right, &block.look), measure.width * 0.6);
    double gap = right.len ? block.look.pen.size : 0;

    Frame line = {.height = look_line_height(&block.look)};
    Frame sides[2] = {0};
    if (left) {
        sides[0] = paragraph_frame(setter, left, &block.look,
                                   (Measure){measure.x, measure.width - right_width - gap});
    }
    block.look.flush = FLUSH_RIGHT;
    sides[1] = paragraph_of_text(setter, right, &block.look,
                                 (Measure){measure.x + measure.width - right_width, right_width});
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        frame_place(setter->arena, &line, &sides[i], 0, 0);
        line.height = fmax(line.height, sides[i].height);
    }

    galley_add(&galley, line);
    block_close(setter, &galley, &block);
    return galley_frame(&galley);
}

const Node *plain_paragraph(Arena *arena, Str text)
{
    Node *paragraph = node_new(arena, NODE_PARAGRAPH);
    node_add_text(arena, paragraph, text);
    return paragraph;
}
