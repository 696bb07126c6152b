/* The faces of cards: a frame, a banner, a panel of text and a footer. */
#include "pdf/document/card_sides.h"
#include "pdf/document/ornament.h"

#include <math.h>

#define TALLEST_FOOTER 0.12 /* of a card */
#define TALLEST_BOTTOM 0.25 /* of the text's room */

/* Space left under a short text takes an ornament. */
#define LEAST_ORNAMENT_ROOM (20 * MM)
#define LARGEST_ORNAMENT (11 * MM)

static Box padded(Box box, const Style *style, const Look *look, double least)
{
    double x = fmax(fmin(length_points(style->padding.horizontal, look), box.width / 8), least);
    double y = fmax(fmin(length_points(style->padding.vertical, look), box.height / 8), least);
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static Frame footer_frame(const CardFace *face, Str number)
{
    return margin_line(&face->setter, "footer", face->parts.footer, number, face->inside.width);
}

/* One that is too tall stays where the formatter put it. */
static void take_bottom(CardFace *face)
{
    const Setter *setter = &face->setter;
    const Node *region = face->parts.body->first;
    while (region && !node_is_region(region, "bottom")) {
        region = region->next;
    }
    if (!region) {
        return;
    }

    Node *document = node_new(setter->arena, NODE_DOCUMENT);
    parts_append(setter->arena, document, region);
    Look root = setter_root(setter);
    Galley galley = galley_new(setter->arena);
    blocks_set(setter, &galley, document, &root, (Measure){0, face->text.width});

    Frame frame = galley_frame(&galley);
    if (frame.height <= face->text.height * TALLEST_BOTTOM) {
        parts_take(&face->parts, "bottom");
        face->bottom = frame;
    }
}

CardFace card_face_plan(const Setter *setter, const CardOptions *options, Str number)
{
    Size size = options->size;
    CardFace face = {.setter = *setter, .size = size};
    Look root = setter_root(setter);
    face.parts = parts_of(setter->arena, setter->article->document);
    face.inside = padded((Box){0, 0, size.width, size.height}, setter_style(setter, "frame"), &root,
                         options->safe);
    face.banner = banner_frame(setter, &face.parts, face.inside.width);

    double footer_height = footer_frame(&face, number).height;
    if (footer_height > size.height * TALLEST_FOOTER) {
        parts_demote_footer(setter->arena, &face.parts);
        footer_height = footer_frame(&face, number).height;
    }

    face.panel = face.inside;
    face.panel.y += face.banner.height;
    face.panel.height -= face.banner.height + footer_height;
    face.text = padded(face.panel, setter_style(setter, "panel"), &root, 0);
    face.setter.height = face.text.height;
    take_bottom(&face);
    return face;
}

double card_face_room(const CardFace *face, bool is_first)
{
    double gap = setter_root(&face->setter).pen.size / 5;
    return face->text.height - (is_first && face->bottom.first ? face->bottom.height + gap : 0);
}

/* An emblem that is a picture cannot be made pale, so it is not repeated here. */
static void fill_space(const CardFace *face, Frame *frame, Box space, Colour ground)
{
    const Setter *setter = &face->setter;
    Emblem emblem = setter->article->emblem;
    Colour ink = setter_colour(setter, setter_style(setter, "ornament")->colour);
    if (space.height < LEAST_ORNAMENT_ROOM || ink == COLOUR_NONE || emblem.picture) {
        return;
    }

    Point centre = {space.x + space.width / 2, space.y + space.height / 2};
    double radius = fmin(LARGEST_ORNAMENT, fmin(space.height, space.width) * 0.36);
    if (emblem.outline) {
        ornament_add_emblem(setter->arena, frame, emblem, centre, radius * 1.6, ink);
    } else {
        ornament_add_rose(setter->arena, frame, centre, radius, ink, ground);
    }
}

CardSide card_face(const CardFace *face, const Frame *text, bool is_first, Str number)
{
    const Setter *setter = &face->setter;
    Arena *arena = setter->arena;
    Look root = setter_root(setter);
    const Style *frame_style = setter_style(setter, "frame");
    const Style *panel_style = setter_style(setter, "panel");
    Paint panel = setter_paint(setter, panel_style, &root);

    CardSide side = card_side_new(setter, frame_style, face->size);
    Frame *frame = &side.frame;
    frame_add_rectangle(arena, frame, face->panel, panel);
    frame_add_image(arena, frame, face->panel, panel_style->picture);
    frame_place(arena, frame, &face->banner, face->inside.x, face->inside.y);

    Box box = face->text;
    frame_place(arena, frame, text, box.x, box.y);
    if (is_first) {
        frame_place(arena, frame, &face->bottom, box.x, box.y + box.height - face->bottom.height);
    }
    if (!panel_style->picture) {
        box.y += text->height;
        box.height = card_face_room(face, is_first) - text->height;
        fill_space(face, frame, box, panel.fill);
    }

    Frame footer = footer_frame(face, number);
    frame_place(arena, frame, &footer, face->inside.x, face->panel.y + face->panel.height);
    return side;
}

CardSide card_side_new(const Setter *setter, const Style *style, Size size)
{
    CardSide side = {
        .frame = {.width = size.width, .height = size.height},
        .edge = setter_colour(setter, style->background),
        .picture = style->picture,
    };
    if (!side.picture) {
        frame_add_rectangle(setter->arena, &side.frame, (Box){0, 0, size.width, size.height},
                            paint_fill(side.edge));
    }
    return side;
}
