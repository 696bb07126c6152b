/* The backs of cards: the name, the level inside a compass rose, and the deck's title. */
#include "pdf/card.h"
#include "pdf/ornament.h"

#include <math.h>

/* Shares of the card's shorter side. */
#define BORDER_INSET 0.065
#define TEXT_INSET 0.14
#define ROSE_RADIUS 0.34

#define HUB 0.3 /* of the rose */

/* Centres text in a box. The front says it all, so what does not fit is left out. */
static void add_if_it_fits(const Setter *setter, Frame *frame, const Node *node, Look look, Box box)
{
    look.flush = FLUSH_CENTRE;
    look.hyphenate = false;
    for (int tries = 0; node && tries < 3; tries++) {
        Frame text = paragraph_frame(setter, node, &look, (Measure){box.x, box.width});
        if (text.height <= box.height) {
            frame_place(setter->arena, frame, &text, 0, box.y + (box.height - text.height) / 2);
            return;
        }
        look.pen.size = fmax(look.pen.size * 0.75, setter->least_size);
    }
}

CardSide card_back(const Setter *setter, const Parts *parts, Str number, const CardOptions *options)
{
    Arena *arena = setter->arena;
    const Style *style = setter_style(setter, "back");
    Look root = setter_root(setter);
    Look look = setter_look(setter, &root, style);
    Colour edge = setter_colour(setter, style->background);
    Colour ink = setter_colour(setter, style->border);

    Frame frame = {.width = options->size.width, .height = options->size.height};
    Box whole = {0, 0, frame.width, frame.height};
    double side = fmin(frame.width, frame.height);
    double radius = fmin(side * ROSE_RADIUS, frame.height / 4);
    Point centre = {frame.width / 2, frame.height / 2};
    frame_add_rectangle(arena, &frame, whole, paint_fill(edge));
    ornament_add_border(arena, &frame, box_inset(whole, side * BORDER_INSET), side / 220, ink);
    ornament_add_rose(arena, &frame, centre, radius, parts->level ? HUB : 0, ink,
                      edge == COLOUR_NONE ? COLOUR_WHITE : edge);

    Box above = box_inset(whole, side * TEXT_INSET);
    above.height = centre.y - radius - above.y;
    Str name =
        str_format(arena, STR_FMT " " STR_FMT, STR_ARG(setter->article->name), STR_ARG(number));
    add_if_it_fits(setter, &frame, plain_paragraph(arena, name), look, above);

    Look level = look;
    level.pen.size = radius * HUB * 1.5;
    level.leading = 1;
    add_if_it_fits(setter, &frame, parts->level, level,
                   box_inset((Box){centre.x, centre.y, 0, 0}, -radius * HUB * 0.8));

    Box below = above;
    below.y = centre.y + radius;
    add_if_it_fits(setter, &frame, plain_paragraph(arena, options->deck_title),
                   setter_look(setter, &look, setter_style(setter, "deck-title")), below);
    return (CardSide){frame, edge};
}
