/* The backs of cards: the name, the level inside a compass rose, and the deck's title. */
#include "pdf/document/card.h"
#include "pdf/document/ornament.h"

#include <math.h>

/* Shares of the card's shorter side. */
#define BORDER_INSET 0.065
#define TEXT_INSET 0.14
#define ROSE_RADIUS 0.34

#define HUB 0.3 /* of the rose */
#define LEAST_NAME_ROOM (7 * MM)
#define SHRINK_STEP 0.85

/* Centres text in a box, shrinking it until it fits with its words whole. The front says it all, so
 * the result is empty if it never does. */
static Frame fitted(const Setter *setter, const Node *node, Look look, Box box)
{
    look.flush = FLUSH_CENTRE;
    look.hyphenate = false;

    Frame frame = {0};
    while (node) {
        Frame text = paragraph_frame(setter, node, &look, (Measure){box.x, box.width});
        if (text.height <= box.height && prose_extent_of(setter, node, &look).least <= box.width) {
            frame_place(setter->arena, &frame, &text, 0, box.y + (box.height - text.height) / 2);
            break;
        }
        if (look.pen.size <= setter->least_size) {
            break;
        }
        look.pen.size = fmax(look.pen.size * SHRINK_STEP, setter->least_size);
    }
    return frame;
}

/* The rose has a hub only if there is a level to put in it. */
static void add_rose(const Setter *setter, Frame *frame, const Node *level, Look look,
                     double radius)
{
    Point centre = {frame->width / 2, frame->height / 2};
    look.pen.size = radius * HUB * 1.5;
    look.leading = 1;
    Box hub = box_inset((Box){centre.x, centre.y, 0, 0}, -radius * HUB * 0.8);
    Frame text = fitted(setter, level, look, hub);

    const Style *style = setter_style(setter, "back");
    ornament_add_rose(setter->arena, frame, centre, radius, text.first ? HUB : 0,
                      setter_colour(setter, style->border),
                      setter_colour(setter, style->background));
    frame_place(setter->arena, frame, &text, 0, 0);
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
    frame_add_rectangle(arena, &frame, whole, paint_fill(edge));
    ornament_add_border(arena, &frame, box_inset(whole, side * BORDER_INSET), side / 220, ink);

    Box above = box_inset(whole, side * TEXT_INSET);
    double middle = frame.height / 2;
    double radius = fmin(side * ROSE_RADIUS, fmin(middle / 2, middle - above.y - LEAST_NAME_ROOM));
    add_rose(setter, &frame, parts->level, look, radius);

    above.height = middle - radius - above.y;
    Str name =
        str_format(arena, STR_FMT " " STR_FMT, STR_ARG(setter->article->name), STR_ARG(number));
    Frame top = fitted(setter, plain_paragraph(arena, name), look, above);
    frame_place(arena, &frame, &top, 0, 0);

    Box below = above;
    below.y = middle + radius;
    Frame bottom = fitted(setter, plain_paragraph(arena, options->deck_title),
                          setter_look(setter, &look, setter_style(setter, "deck-title")), below);
    frame_place(arena, &frame, &bottom, 0, 0);
    return (CardSide){frame, edge};
}
