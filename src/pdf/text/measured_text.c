/* Cuts rich text into words and spaces, and measures them. */
#include "pdf/text/measured_text.h"

#include "pdf/text/highlights.h"
#include "pdf/text/inline_look.h"

#include <math.h>

#define PIXELS_PER_INCH 96.0
#define LINES_OF_ENDLESS_WORD 100
#define BADGE_PADDING NO_BREAK_SPACE NO_BREAK_SPACE

Prose prose_new(const Setter *setter)
{
    Typesetting *job = setter->job;
    job->scratch_users++;
    return (Prose){.setter = setter, .arena = job->scratch, .typography.quotes = job->quotes};
}

void prose_free(Prose *prose)
{
    if (--prose->setter->job->scratch_users == 0) {
        arena_reset(prose->arena);
    }
}

static double points_of(int units, const Look *look)
{
    return units * look->pen.size / FONT_UNITS;
}

static double width_of(const Prose *prose, Str text, const Look *look)
{
    return points_of(setter_word(prose->setter, look, text)->width, look);
}

/* A stronger joint replaces a weaker one, so that spaces collapse. */
static void join(Prose *prose, WordBreak joint, double gap)
{
    if (prose->pieces.len && VEC_LAST(&prose->pieces).joint < joint) {
        VEC_LAST(&prose->pieces).joint = joint;
        VEC_LAST(&prose->pieces).gap = gap;
    }
}

static void add_glyphs(Prose *prose, const Word *word, size_t from, size_t to, const Look *look)
{
    int units = word->width;
    if (to - from < word->count) {
        units = 0;
        for (size_t i = from; i < to; i++) {
            units += word->glyphs[i].advance;
        }
    }

    Piece piece = {.word = word, .look = look, .from = (uint16_t)from, .to = (uint16_t)to};
    piece.width = points_of(units, look);
    VEC_PUSH(prose->arena, &prose->pieces, piece);
}

static void add_syllables(Prose *prose, Word *word, const Look *look)
{
    uint64_t hyphens = look->hyphenate ? shaper_hyphens(prose->setter->job->shaper, word) : 0;
    size_t from = 0;
    for (size_t i = 1; hyphens && i < word->count; i++) {
        if (hyphens >> word->glyphs[i].text_from & 1) {
            add_glyphs(prose, word, from, i, look);
            join(prose, JOINT_HYPHEN, width_of(prose, STR("-"), look));
            from = i;
        }
    }
    add_glyphs(prose, word, from, word->count, look);
}

static void add_word(Prose *prose, Str text, const Look *look)
{
    for (Word *word = text.len ? setter_word(prose->setter, look, text) : NULL; word;
         word = word->next) {
        add_syllables(prose, word, look);
    }
}

/* `look` lasts as long as the frames. */
static void add_text(Prose *prose, Str text, const Look *look)
{
    if (!look->verbatim) {
        text = typography_apply(prose->arena, &prose->typography, text);
    }

    double space = width_of(prose, STR(" "), look);
    while (text.len) {
        Str word;
        WordBreak joint = words_take(&text, &word);
        add_word(prose, word, look);

        if (joint == JOINT_SPACE && look->verbatim) {
            add_word(prose, STR(" "), look);
            join(prose, JOINT_OPEN, 0);
        } else if (joint == JOINT_HYPHEN) {
            join(prose, joint, width_of(prose, STR("-"), look));
        } else {
            join(prose, joint, joint == JOINT_SPACE ? space : 0);
        }
    }
}

static const Look *lasting(const Prose *prose, const Look *look)
{
    Look *copy = NEW(prose->setter->arena, Look);
    *copy = *look;
    return copy;
}

void prose_add_text(Prose *prose, Str text, const Look *look)
{
    add_text(prose, text, lasting(prose, look));
}

static void add_break(Prose *prose, const Look *look)
{
    prose->typography.last = ' ';
    if (prose->pieces.len && VEC_LAST(&prose->pieces).joint == JOINT_NEWLINE) {
        VEC_PUSH(prose->arena, &prose->pieces, (Piece){.look = look});
    }
    join(prose, JOINT_NEWLINE, 0);
}

Size prose_image_size(const Piece *piece)
{
    return (Size){piece->width, piece->width * piece->image->height / piece->image->width};
}

static void add_image(Prose *prose, const Image *image, int pixels, const Look *look)
{
    join(prose, JOINT_NEWLINE, 0);
    Piece piece = {.image = image, .look = look, .joint = JOINT_NEWLINE};
    piece.width = (pixels ? (double)pixels : image->width) * INCH / PIXELS_PER_INCH;
    VEC_PUSH(prose->arena, &prose->pieces, piece);
}

static void add_node(Prose *prose, const Node *node, const Look *look);

static void add_children(Prose *prose, const Node *node, const Look *look)
{
    for (const Node *child = node->first; child; child = child->next) {
        if (!node_is_inline(child) && child != node->first) {
            join(prose, JOINT_NEWLINE, 0);
            prose->typography = (Typography){.quotes = prose->typography.quotes};
        }
        add_node(prose, child, look);
    }
}

static void add_highlighted(Prose *prose, Str text, const Look *look)
{
    const Setter *setter = prose->setter;
    for (Highlight found; (found = highlight_find(text)).text.len;) {
        size_t start = (size_t)(found.text.data - text.data);
        Look inner = setter_look(setter, look, setter_style(setter, found.style));
        add_text(prose, str_slice(text, 0, start), look);
        add_text(prose, found.text, lasting(prose, &inner));
        text = str_skip(text, start + found.text.len);
    }
    add_text(prose, text, look);
}

/* A badge sets its words apart, so it needs no brackets around them. */
static void add_badge(Prose *prose, const Node *node, const Look *look)
{
    const Node *only = node->first == node->last ? node->first : NULL;
    Str text = only && only->kind == NODE_TEXT ? only->text : STR("");

    add_word(prose, STR(BADGE_PADDING), look);
    if (str_starts_with(text, STR("[")) && str_ends_with(text, STR("]"))) {
        add_text(prose, str_slice(text, 1, text.len - 1), look);
    } else {
        add_children(prose, node, look);
    }
    add_word(prose, STR(BADGE_PADDING), look);
}

static void add_inline(Prose *prose, const Node *node, const Look *outer)
{
    Look look = inline_look(prose->setter, node, outer);
    if (look.badge != outer->badge) {
        add_badge(prose, node, lasting(prose, &look));
    } else {
        add_children(prose, node, lasting(prose, &look));
    }
}

static void add_node(Prose *prose, const Node *node, const Look *look)
{
    const Image *image =
        node->kind == NODE_IMAGE ? setter_image(prose->setter, node->target) : NULL;
    if (image) {
        add_image(prose, image, node->target->width, look);
    } else if (node->kind == NODE_TEXT && look->highlight && !look->verbatim) {
        add_highlighted(prose, node->text, look);
    } else if (node->kind == NODE_TEXT) {
        add_text(prose, node->text, look);
    } else if (node->kind == NODE_BREAK) {
        add_break(prose, look);
    } else if (node_is_inline(node)) {
        add_inline(prose, node, look);
    } else {
        add_children(prose, node, look);
    }
}

void prose_add(Prose *prose, const Node *node, const Look *look)
{
    add_node(prose, node, lasting(prose, look));
}

/* Cuts a piece between letters, into parts that are each just over `grain` wide. */
static void add_in_parts(Prose *prose, const Piece *piece, double grain)
{
    size_t from = piece->from;
    int units = 0;
    for (size_t i = from + 1; i <= piece->to; i++) {
        units += piece->word->glyphs[i - 1].advance;
        if (i == piece->to ||
            (piece->word->glyphs[i].text_size && points_of(units, piece->look) >= grain)) {
            add_glyphs(prose, piece->word, from, i, piece->look);
            join(prose, JOINT_DESPERATE, 0);
            from = i;
            units = 0;
        }
    }
    if (piece->joint != JOINT_HYPHEN) {
        join(prose, piece->joint, piece->gap);
    }
}

/* Steps past the pieces that no line can end between, and returns the width that they need. */
static double take_unbreakable(const Piece **piece, const Piece *end)
{
    double width = 0;
    const Piece *last = NULL;
    do {
        last = (*piece)++;
        width += last->width;
    } while (*piece < end && last->joint == JOINT_NONE);
    return width + (last->joint == JOINT_HYPHEN ? last->gap : 0);
}

static bool needs_loosening(const Prose *prose, double width)
{
    for (const Piece *piece = prose->pieces.items, *end = piece + prose->pieces.len; piece < end;) {
        if (take_unbreakable(&piece, end) > width + TOLERANCE) {
            return true;
        }
    }
    return false;
}

void prose_loosen(Prose *prose, double width)
{
    if (!prose->pieces.len || !needs_loosening(prose, width)) {
        return;
    }

    const Piece *next = prose->pieces.items;
    const Piece *end = next + prose->pieces.len;
    memset(&prose->pieces, 0, sizeof prose->pieces);
    while (next < end) {
        const Piece *piece = next;
        double needed = take_unbreakable(&next, end);
        bool too_wide = needed > width + TOLERANCE;

        /* A piece for each letter of a word that runs for pages would fill the memory. */
        double grain = needed > width * LINES_OF_ENDLESS_WORD ? width / 8 : 0;
        for (; piece < next; piece++) {
            if (too_wide && piece->word) {
                add_in_parts(prose, piece, grain);
            } else {
                VEC_PUSH(prose->arena, &prose->pieces, *piece);
            }
        }
    }
}

bool prose_is_tied(const Prose *prose, size_t number)
{
    if (number == prose->pieces.len) {
        return false;
    }
    const Piece *after = &prose->pieces.items[number];
    const Piece *before = after - 1;
    if (before->joint != JOINT_SPACE || !before->word || !after->word) {
        return false;
    }
    return (before->look->badge && before->look->badge == after->look->badge) ||
           words_belong_together(before->word->text, after->word->text);
}

Extent prose_extent(const Prose *prose)
{
    Extent extent = {0};
    double word = 0;
    double line = 0;
    size_t spaces = 0;
    for (size_t i = 0; i < prose->pieces.len; i++) {
        const Piece *piece = &prose->pieces.items[i];
        word += piece->width;
        line += piece->width;
        extent.least = fmax(extent.least, word + (piece->joint == JOINT_HYPHEN ? piece->gap : 0));
        extent.most = fmax(extent.most, line);

        spaces += piece->joint >= JOINT_SPACE && i + 1 < prose->pieces.len;
        word = piece->joint == JOINT_NONE    ? word
               : prose_is_tied(prose, i + 1) ? word + piece->gap
                                             : 0;
        line += piece->joint == JOINT_SPACE ? piece->gap : 0;
        line = piece->joint == JOINT_NEWLINE ? 0 : line;
    }
    extent.snug = spaces <= 1 ? extent.most : extent.least;
    return extent;
}

Extent prose_extent_of(const Setter *setter, const Node *node, const Look *look)
{
    Prose prose = prose_new(setter);
    prose_add(&prose, node, look);
    Extent extent = prose_extent(&prose);
    prose_free(&prose);
    return extent;
}
