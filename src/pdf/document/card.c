/* Fits a record's text to cards. What comes before its region "body" keeps its size, so that it
 * is the same on every card; the rest may shrink. */
#include "pdf/document/card_sides.h"

#include <math.h>

#define SIZE_STEP 0.25 /* points */

/* A theme's sizes are for this card. Type grows a little on a larger one. */
#define USUAL_WIDTH (63 * MM)
#define USUAL_HEIGHT (88 * MM)
#define MOST_GROWTH 1.3

typedef struct {
    CardFace face;
    Galley head;      /* what keeps its size */
    const Node *rest; /* the first node of what may shrink, or NULL */
    double full_size; /* of its type */
    double least_size;
} CardText;

/* One way to set the text. */
typedef struct {
    int steps;        /* of shrinking */
    size_t optionals; /* how many of the regions "optional" are printed, from the first */
} Fit;

static double least_body_size(const Setter *setter, const CardOptions *options)
{
    Look root = setter_root(setter);
    Length themed = setter_style(setter, "body")->least_size;
    double size = themed.amount * (themed.relative ? root.pen.size : setter->scale);
    return fmin(fmax(options->theme_limits_shrinking ? size : 0, options->least_size),
                root.pen.size);
}

static CardText text_for(const Setter *outer, const CardOptions *options, Str number)
{
    CardText text = {.face = card_face_plan(outer, options, number)};
    const Setter *setter = &text.face.setter;
    Look root = setter_root(setter);
    text.full_size = root.pen.size;
    text.least_size = least_body_size(setter, options);
    text.head = galley_new(setter->arena);

    Node *head = node_new(setter->arena, NODE_DOCUMENT);
    const Node *first = text.face.parts.body->first;
    for (text.rest = first; text.rest && !node_is_region(text.rest, "body");) {
        parts_append(setter->arena, head, text.rest);
        text.rest = text.rest->next;
    }
    if (text.rest) {
        blocks_set(setter, &text.head, head, &root, (Measure){0, text.face.text.width});
    } else {
        text.rest = first;
    }
    return text;
}

static double size_at(const CardText *text, int steps)
{
    return fmax(text->full_size - steps * SIZE_STEP, text->least_size);
}

static Galley set_text(const CardText *text, Arena *arena, Fit fit)
{
    Node *rest = parts_with_optionals(arena, text->rest, fit.optionals);
    Setter setter = text->face.setter;
    setter.arena = arena;
    setter.scale *= size_at(text, fit.steps) / text->full_size;
    Look root = setter_root(&setter);

    Galley galley = galley_new(arena);
    galley_join(&galley, &text->head);
    blocks_set(&setter, &galley, rest, &root, (Measure){0, text->face.text.width});
    return galley;
}

static size_t face_end(const CardText *text, const Galley *galley, size_t from)
{
    return galley_break(galley, from, card_face_room(&text->face, from == 0));
}

static size_t count_faces(const CardText *text, const Galley *galley)
{
    size_t count = 1;
    for (size_t end = face_end(text, galley, 0); end < galley->slices.len; count++) {
        end = face_end(text, galley, end);
    }
    return count;
}

static size_t faces_needed(const CardText *text, Fit fit)
{
    Arena *scratch = arena_new();
    Galley galley = set_text(text, scratch, fit);
    size_t count = count_faces(text, &galley);
    arena_free(scratch);
    return count;
}

/* Adds what optional regions there is room for on this many faces. */
static Fit with_optionals(const CardText *text, Fit fit, size_t faces)
{
    size_t most = parts_count_optionals(text->rest);
    while (fit.optionals < most &&
           faces_needed(text, (Fit){fit.steps, fit.optionals + 1}) <= faces) {
        fit.optionals++;
    }
    return fit;
}

/* The largest type in which the text takes no more than this many faces, as it does in `fit`. */
static Fit with_largest_type(const CardText *text, Fit fit, size_t faces)
{
    int too_few = -1;
    while (fit.steps - too_few > 1) {
        /* Most texts need no shrinking, so that is tried first. */
        Fit larger = {too_few < 0 ? 0 : (too_few + fit.steps) / 2, fit.optionals};
        if (faces_needed(text, larger) <= faces) {
            fit = larger;
        } else {
            too_few = larger.steps;
        }
    }
    return fit;
}

/* Takes as few cards as it can, and makes room for numbers if there are several faces. */
static Fit fit_text(CardText *text, const Setter *setter, const CardOptions *options)
{
    Fit smallest = {.steps = (int)ceil((text->full_size - text->least_size) / SIZE_STEP)};
    size_t faces = faces_needed(text, smallest);
    if (faces > 1) {
        size_t widest = 2 * faces;
        *text = text_for(setter, options, str_format(setter->arena, "%zu/%zu", widest, widest));
        faces = faces_needed(text, smallest);
        faces += options->text_on_backs && faces % 2;
    }
    return with_largest_type(text, with_optionals(text, smallest, faces), faces);
}

static Setter card_setter(Typesetting *job, Arena *arena, const Article *article,
                          const CardOptions *options)
{
    Size size = options->size;
    Setter setter = setter_new(job, article, size.height);
    setter.arena = arena;
    double growth = fmin(size.width / USUAL_WIDTH, size.height / USUAL_HEIGHT);
    setter.scale = fmin(fmax(growth, 1), MOST_GROWTH);
    setter.scale *= fmax(options->least_size / setter_root(&setter).pen.size, 1);
    setter.least_size = options->least_size;
    return setter;
}

CardSet cards_of_article(Typesetting *job, Arena *arena, const Article *article,
                         const CardOptions *options)
{
    Setter setter = card_setter(job, arena, article, options);
    CardText text = text_for(&setter, options, STR(""));
    Fit fit = fit_text(&text, &setter, options);
    Galley galley = set_text(&text, arena, fit);
    size_t count = count_faces(&text, &galley);

    CardSet set = {.type_size = size_at(&text, fit.steps), .shrank = fit.steps > 0};
    size_t from = 0;
    for (size_t i = 1; i <= count; i++) {
        size_t to = face_end(&text, &galley, from);
        Frame column = galley_column(arena, &galley, from, to);
        Str number = count > 1 ? str_format(arena, "%zu/%zu", i, count) : STR("");
        CardSide face = card_face(&text.face, &column, i == 1, number);
        from = to;

        if (options->text_on_backs && i % 2 == 0) {
            VEC_LAST(&set.cards).back = face;
            VEC_LAST(&set.cards).back_has_text = true;
            continue;
        }

        Card card = {.front = face};
        if (options->backs) {
            card.back = card_back(&setter, &text.face.parts, number, options);
        }
        VEC_PUSH(arena, &set.cards, card);
    }
    return set;
}
