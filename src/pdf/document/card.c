/* The fronts of cards: a frame, a banner, a panel of text and a footer. */
#include "pdf/document/card.h"

#include "pdf/document/ornament.h"

#include <math.h>

#define SIZE_STEP 0.25      /* points */
#define TALLEST_FOOTER 0.12 /* of a card */

/* A theme's sizes are for this card. Type grows a little on a larger one. */
#define USUAL_WIDTH (63 * MM)
#define USUAL_HEIGHT (88 * MM)
#define MOST_GROWTH 1.3

/* Space left under a short text takes an ornament. */
#define LEAST_ORNAMENT_ROOM (22 * MM)
#define LARGEST_ORNAMENT (11 * MM)

/* All of an article's card that does not depend on the size of its text. */
typedef struct {
    Setter setter;
    Size size;
    Parts parts;
    Frame banner;
    Box inside; /* the frame */
    Box panel;
    Box text;
} CardLayout;

static Box padded(Box box, const Style *style, const Look *look)
{
    double x = fmin(length_points(style->padding.horizontal, look), box.width / 8);
    double y = fmin(length_points(style->padding.vertical, look), box.height / 8);
    return (Box){box.x + x, box.y + y, box.width - 2 * x, box.height - 2 * y};
}

static Frame footer_frame(const CardLayout *blank, Str number)
{
    return margin_line(&blank->setter, "footer", blank->parts.footer, number, blank->inside.width);
}

/* `number` is the widest that the footer must have room for. */
static CardLayout blank_for(const Setter *setter, Size size, Str number)
{
    CardLayout blank = {.setter = *setter, .size = size};
    Look root = setter_root(setter);
    blank.parts = parts_of(setter->arena, setter->article->document);
    blank.inside =
        padded((Box){0, 0, size.width, size.height}, setter_style(setter, "frame"), &root);
    blank.banner = banner_frame(setter, &blank.parts, blank.inside.width);

    double footer_height = footer_frame(&blank, number).height;
    if (footer_height > size.height * TALLEST_FOOTER) {
        parts_demote_footer(setter->arena, &blank.parts);
        footer_height = footer_frame(&blank, number).height;
    }

    blank.panel = blank.inside;
    blank.panel.y += blank.banner.height;
    blank.panel.height -= blank.banner.height + footer_height;
    blank.text = padded(blank.panel, setter_style(setter, "panel"), &root);
    blank.setter.height = blank.text.height;
    return blank;
}

static double full_size(const CardLayout *blank)
{
    return setter_root(&blank->setter).pen.size;
}

static double size_at(const CardLayout *blank, int steps)
{
    return fmax(full_size(blank) - steps * SIZE_STEP, blank->setter.least_size);
}

static Galley set_body(const CardLayout *blank, Arena *arena, int steps)
{
    Setter setter = blank->setter;
    setter.arena = arena;
    setter.scale *= size_at(blank, steps) / full_size(blank);

    Look root = setter_root(&setter);
    Galley galley = galley_new(arena);
    blocks_set(&setter, &galley, blank->parts.body, &root, (Measure){0, blank->text.width});
    return galley;
}

static size_t count_columns(const Galley *galley, double height)
{
    size_t count = 1;
    for (size_t end = galley_break(galley, 0, height); end < galley->slices.len; count++) {
        end = galley_break(galley, end, height);
    }
    return count;
}

static size_t cards_needed(const CardLayout *blank, int steps)
{
    Arena *scratch = arena_new();
    Galley galley = set_body(blank, scratch, steps);
    size_t count = count_columns(&galley, blank->text.height);
    arena_free(scratch);
    return count;
}

/* The fewest steps of shrinking that take no more cards than the most steps do. */
static int fewest_steps(const CardLayout *blank, int most_steps, size_t cards)
{
    int too_few = -1;
    while (most_steps - too_few > 1) {
        int steps = (too_few + most_steps) / 2;
        if (cards_needed(blank, steps) <= cards) {
            most_steps = steps;
        } else {
            too_few = steps;
        }
    }
    return most_steps;
}

/* Returns how many steps to shrink by, and makes room for numbers if there are several cards. */
static int fit_text(CardLayout *blank, const Setter *setter)
{
    if (cards_needed(blank, 0) == 1) {
        return 0;
    }

    int most_steps = (int)ceil((full_size(blank) - setter->least_size) / SIZE_STEP);
    size_t cards = cards_needed(blank, most_steps);
    if (cards > 1) {
        size_t widest = 2 * cards;
        *blank =
            blank_for(setter, blank->size, str_format(setter->arena, "%zu/%zu", widest, widest));
        cards = cards_needed(blank, most_steps);
    }
    return fewest_steps(blank, most_steps, cards);
}

static void fill_space(const CardLayout *blank, Frame *frame, double used, Colour ground)
{
    const Setter *setter = &blank->setter;
    Colour ink = setter_colour(setter, setter_style(setter, "ornament")->colour);
    Box text = blank->text;
    double room = text.height - used;
    if (room >= LEAST_ORNAMENT_ROOM && ink != COLOUR_NONE) {
        Point centre = {text.x + text.width / 2, text.y + used + room / 2};
        double radius = fmin(LARGEST_ORNAMENT, fmin(room, text.width) * 0.36);
        ornament_add_rose(setter->arena, frame, centre, radius, 0, ink, ground);
    }
}

static CardSide front_of(const CardLayout *blank, const Frame *text, Str number)
{
    const Setter *setter = &blank->setter;
    Arena *arena = setter->arena;
    Look root = setter_root(setter);
    Colour edge = setter_colour(setter, setter_style(setter, "frame")->background);
    Paint panel = setter_paint(setter, setter_style(setter, "panel"), &root);

    Frame frame = {.width = blank->size.width, .height = blank->size.height};
    frame_add_rectangle(arena, &frame, (Box){0, 0, frame.width, frame.height}, paint_fill(edge));
    frame_add_rectangle(arena, &frame, blank->panel, panel);
    frame_place(arena, &frame, &blank->banner, blank->inside.x, blank->inside.y);
    frame_place(arena, &frame, text, blank->text.x, blank->text.y);
    fill_space(blank, &frame, text->height, panel.fill);

    Frame footer = footer_frame(blank, number);
    frame_place(arena, &frame, &footer, blank->inside.x, blank->panel.y + blank->panel.height);
    return (CardSide){frame, edge};
}

CardSet cards_of_article(Typesetting *job, Arena *arena, const Article *article,
                         const CardOptions *options)
{
    Size size = options->size;
    Setter setter = setter_new(job, article, size.height);
    setter.arena = arena;
    double growth = fmin(size.width / USUAL_WIDTH, size.height / USUAL_HEIGHT);
    setter.scale = fmin(fmax(growth, 1), MOST_GROWTH);
    setter.scale *= fmax(options->least_size / setter_root(&setter).pen.size, 1);
    setter.least_size = options->least_size;

    CardLayout blank = blank_for(&setter, size, STR(""));
    int steps = fit_text(&blank, &setter);
    Galley galley = set_body(&blank, arena, steps);
    size_t count = count_columns(&galley, blank.text.height);

    CardSet set = {.type_size = size_at(&blank, steps), .shrank = steps > 0};
    size_t from = 0;
    for (size_t i = 1; i <= count; i++) {
        size_t to = galley_break(&galley, from, blank.text.height);
        Frame text = galley_column(arena, &galley, from, to);
        Str number = count > 1 ? str_format(arena, "%zu/%zu", i, count) : STR("");

        Card card = {.front = front_of(&blank, &text, number)};
        if (options->backs) {
            card.back = card_back(&setter, &blank.parts, number, options);
        }
        VEC_PUSH(arena, &set.cards, card);
        from = to;
    }
    return set;
}
