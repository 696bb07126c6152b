/* Title bands, level badges and the lines in the margins. */
#include "pdf/document/banner.h"

#include "pdf/document/ornament.h"

#include <math.h>

#define SMALLEST_TITLE 0.74 /* of its size: a longer title takes a second line */
#define TITLE_STEP 0.94
#define WIDEST_BADGE 0.4    /* of the band */
#define TALLEST_EMBLEM 0.72 /* likewise */
#define TALLEST_BANNER 0.4  /* of a column */

Frame badge_frame(const Setter *setter, const Node *level, const Style *style, const Look *outer,
                  double widest)
{
    Look look = setter_look(setter, outer, style);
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

/* A band while it is being filled from both ends. */
typedef struct {
    const Setter *setter;
    Look look;
    Measure free;
    double height; /* the least */
    double gap;
} Band;

/* The badge, and whose level it is: under it if the band has room, or else before it. */
static Frame level_frame(const Band *band, const Parts *parts)
{
    const Setter *setter = band->setter;
    double widest = band->free.width * WIDEST_BADGE;
    Frame badge =
        badge_frame(setter, parts->level, setter_style(setter, "level"), &band->look, widest);
    if (!parts->level_note) {
        return badge;
    }

    Look look = setter_look(setter, &band->look, setter_style(setter, "level-note"));
    look.flush = FLUSH_RIGHT;
    double width = fmin(prose_extent_of(setter, parts->level_note, &look).most, widest);
    Frame note = paragraph_frame(setter, parts->level_note, &look, (Measure){0, width});

    Frame both = {width + band->gap + badge.width, fmax(badge.height, note.height), NULL, NULL};
    Point badge_at = {width + band->gap, (both.height - badge.height) / 2};
    Point note_at = {0, (both.height - note.height) / 2};
    if (badge.height + look_line_height(&look) <= band->height) {
        both = (Frame){.width = fmax(width, badge.width), .height = badge.height + note.height};
        badge_at = (Point){both.width - badge.width, 0};
        note_at = (Point){(both.width - width) / 2, badge.height};
    }
    frame_place(setter->arena, &both, &badge, badge_at.x, badge_at.y);
    frame_place(setter->arena, &both, &note, note_at.x, note_at.y);
    return both;
}

static Frame region_frame(const Band *band, const Node *region, const Look *look)
{
    Galley galley = galley_new(band->setter->arena);
    if (region) {
        blocks_set(band->setter, &galley, region, look, band->free);
    }
    return galley_frame(&galley);
}

/* A long title shrinks to stay on one line, and in a band of fixed height, to stay inside it. */
static Frame title_frame(const Band *band, const Node *title, double tallest)
{
    const Setter *setter = band->setter;
    Look look = band->look;
    double wanted = title ? prose_extent_of(setter, title, &look).most : 0;
    if (wanted > band->free.width) {
        double scale = fmax(band->free.width / wanted, SMALLEST_TITLE);
        look.pen.size = fmax(look.pen.size * scale, setter->least_size);
    }

    double smallest = fmax(band->look.pen.size / 2, setter->least_size);
    Frame frame = region_frame(band, title, &look);
    while (frame.height > tallest && look.pen.size > smallest) {
        look.pen.size = fmax(look.pen.size * TITLE_STEP, smallest);
        frame = region_frame(band, title, &look);
    }
    return frame;
}

static Frame names_frame(const Band *band, const Parts *parts, bool fixed_height)
{
    const Setter *setter = band->setter;
    Look look = setter_look(setter, &band->look, setter_style(setter, "tagline"));
    Frame tagline = region_frame(band, parts->tagline, &look);
    Frame title =
        title_frame(band, parts->title, fixed_height ? band->height - tagline.height : INFINITY);

    Frame names = {.height = title.height + tagline.height};
    frame_place(setter->arena, &names, &title, 0, 0);
    frame_place(setter->arena, &names, &tagline, 0, title.height);
    return names;
}

/* Takes its room from the left of the band. */
static Frame emblem_frame(Band *band)
{
    const Setter *setter = band->setter;
    const Style *style = setter_style(setter, "emblem");
    Look look = setter_look(setter, &band->look, style);
    double side = fmin(look.pen.size, fmin(band->height * TALLEST_EMBLEM, band->free.width / 6));

    Frame frame = {0};
    if (emblem_shows(setter->article->emblem) && style->show != SWITCH_OFF) {
        frame.height = side;
        Point centre = {band->free.x + side / 2, side / 2};
        ornament_add_emblem(setter->arena, &frame, setter->article->emblem, centre, side,
                            look.pen.colour);
        band->free.x += side + band->gap;
        band->free.width -= side + band->gap;
    }
    return frame;
}

Frame banner_frame(const Setter *setter, Parts *parts, double width)
{
    if (!parts->title && !parts->level && !parts->tagline) {
        return (Frame){0};
    }

    Arena *arena = setter->arena;
    const Style *style = setter_style(setter, "title");
    Look root = setter_root(setter);
    Band band = {.setter = setter, .look = setter_look(setter, &root, style)};
    double padding_x = length_points(style->padding.horizontal, &band.look);
    double fixed = parts->tagline ? length_points(style->height, &band.look) : 0;
    band.free = (Measure){padding_x, width - 2 * padding_x};
    band.gap = band.look.pen.size / 3;
    band.height = fmax(fixed, look_line_height(&band.look) +
                                  2 * length_points(style->padding.vertical, &band.look));

    Frame emblem = emblem_frame(&band);
    Frame level = parts->level ? level_frame(&band, parts) : (Frame){0};
    band.free.width -= parts->level ? level.width + band.gap : 0;
    Frame names = names_frame(&band, parts, fixed > 0);

    double margin = fixed > 0 ? 0 : band.look.pen.size / 4;
    double height = fmax(band.height, fmax(names.height, level.height) + margin);
    if (height > setter->height * TALLEST_BANNER) {
        parts_demote_banner(arena, parts);
        return (Frame){0};
    }

    Frame frame = {.width = width, .height = height};
    frame_add_rectangle(arena, &frame, (Box){0, 0, width, height},
                        setter_paint(setter, style, &band.look));
    frame_add_line(arena, &frame, (Point){0, height}, (Point){width, height},
                   paint_stroke(setter_colour(setter, style->rule_below), 1));
    frame_place(arena, &frame, &emblem, 0, (height - emblem.height) / 2);
    frame_place(arena, &frame, &names, 0, (height - names.height) / 2);
    frame_place(arena, &frame, &level, width - padding_x - level.width,
                (height - level.height) / 2);
    return frame;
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
