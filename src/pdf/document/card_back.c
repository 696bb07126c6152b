/* The backs of cards: the name, the emblem, the level and the deck's title, or else a picture with
 * only the level on it. */
#include "pdf/document/card_sides.h"
#include "pdf/document/ornament.h"

#include <math.h>

/* Shares of the card's shorter side. */
#define BORDER_INSET 0.065
#define TEXT_INSET 0.13
#define RING_RADIUS 0.3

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

/* Words could not be read on a picture, so there they have a badge of their own. */
static void add_level_note(const Setter *setter, Frame *frame, const Node *note, const Look *look,
                           Box *space)
{
    Look small = setter_look(setter, look, setter_style(setter, "back-note"));
    Box line = *space;
    line.height = fmin(look_line_height(&small) * 1.5, space->height / 6);
    space->height -= line.height;
    line.y += space->height;

    if (!setter_style(setter, "back")->picture) {
        Frame words = fitted(setter, note, small, line);
        frame_place(setter->arena, frame, &words, 0, 0);
        return;
    }

    Style style = *setter_style(setter, "back-level");
    style.size.amount = 0;
    Frame badge = badge_frame(setter, note, &style, &small, line.width);
    if (badge.height <= line.height) {
        frame_place(setter->arena, frame, &badge, (frame->width - badge.width) / 2,
                    line.y + line.height - badge.height);
    }
}

/* Adds the level and whose it is at the foot of the space, and takes their room from it. */
static void add_level(const Setter *setter, Frame *frame, const Parts *parts, const Look *look,
                      Box *space)
{
    Arena *arena = setter->arena;
    const Style *style = setter_style(setter, "back-level");
    Frame badge = badge_frame(setter, parts->level, style, look, space->width);
    if (badge.height > space->height / 2) {
        badge =
            badge_frame(setter, parts->level, setter_style(setter, "level"), look, space->width);
    }
    if (badge.height > space->height / 2) {
        return;
    }

    if (parts->level_note) {
        add_level_note(setter, frame, parts->level_note, look, space);
    }
    space->height -= badge.height;
    frame_place(arena, frame, &badge, (frame->width - badge.width) / 2, space->y + space->height);
}

static void add_sign(const Setter *setter, Frame *frame, Point centre, double radius, Colour ink)
{
    const Style *style = setter_style(setter, "back");
    Colour line = setter_colour(setter, style->border);
    Emblem emblem = setter->article->emblem;
    if (emblem_shows(emblem)) {
        ornament_add_ring(setter->arena, frame, centre, radius, line);
        ornament_add_emblem(setter->arena, frame, emblem, centre, radius, ink);
    } else {
        ornament_add_rose(setter->arena, frame, centre, radius, line,
                          setter_colour(setter, style->background));
    }
}

/* Adds the deck's title at the foot of the space, and takes its room from it. */
static void add_deck_title(const Setter *setter, Frame *frame, Str title, const Look *look,
                           Box *space)
{
    Box foot = *space;
    foot.height = space->height / 8;
    space->height -= foot.height;
    foot.y += space->height;

    Look own = setter_look(setter, look, setter_style(setter, "deck-title"));
    Frame text = fitted(setter, plain_paragraph(setter->arena, title), own, foot);
    frame_place(setter->arena, frame, &text, 0, 0);
}

CardSide card_back(const Setter *setter, const Parts *parts, Str number, const CardOptions *options)
{
    Arena *arena = setter->arena;
    const Style *style = setter_style(setter, "back");
    Look root = setter_root(setter);
    Look look = setter_look(setter, &root, style);

    CardSide back = card_side_new(setter, style, options->size);
    Frame *frame = &back.frame;
    Box whole = {0, 0, frame->width, frame->height};
    double side = fmin(frame->width, frame->height);
    double border = fmax(side * BORDER_INSET, options->safe);
    Box space = box_inset(whole, border + side * (TEXT_INSET - BORDER_INSET));

    if (!back.picture) {
        ornament_add_border(arena, frame, box_inset(whole, border), side / 220,
                            setter_colour(setter, style->border));
        add_deck_title(setter, frame, options->deck_title, &look, &space);
    }
    if (parts->level) {
        add_level(setter, frame, parts, &look, &space);
    }
    if (back.picture) {
        return back;
    }

    double radius = fmin(side * RING_RADIUS, (space.height - LEAST_NAME_ROOM) * 0.42);
    radius = fmax(radius, 0);
    Point centre = {frame->width / 2,
                    fmin(frame->height / 2, space.y + space.height - radius * 1.1)};
    centre.y = fmax(centre.y, space.y + LEAST_NAME_ROOM + radius);
    add_sign(setter, frame, centre, radius, look.pen.colour);

    space.height = centre.y - radius - space.y;
    Str name =
        str_format(arena, STR_FMT " " STR_FMT, STR_ARG(setter->article->name), STR_ARG(number));
    Frame top = fitted(setter, plain_paragraph(arena, name), look, space);
    frame_place(arena, frame, &top, 0, 0);
    return back;
}
