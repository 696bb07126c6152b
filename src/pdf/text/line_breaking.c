/* Line breaking after Knuth and Plass: of all the ways to break a paragraph, the one whose lines
 * cost least in sum, where a line costs more the looser it is. */
#include "pdf/text/line_breaking.h"

#include <math.h>

#define MOST_SQUEEZE 0.27 /* of a space */

#define LINE_COST 12.0
#define HYPHEN_COST 5.0
#define SECOND_HYPHEN_COST 14.0
#define DESPERATE_COST 60.0
#define RUNT_COST 5.0       /* of a last line with next to nothing on it */
#define LONE_WORD_COST 28.0 /* of a last line with one word on it, or that starts inside one */
#define PARTING_COST 3000.0 /* of a line that ends between words that belong together */
#define STRAY_NUMBER_COST 40.0
#define OVERFULL_COST 1e6

/* Bounds the search when pieces have no width. */
enum { MOST_BREAKS_IN_LINE = 400 };

/* A length of text, and how much of that is spaces. */
typedef struct {
    double width;
    double spaces;
} Stretch;

/* A place where one line may end and the next start. Stretches are from the paragraph's start. */
typedef struct LineBreak LineBreak;
struct LineBreak {
    size_t piece; /* the one after it */
    WordBreak joint;
    Stretch end;            /* of the line before, with any hyphen */
    Stretch start;          /* of the line after */
    double room;            /* for the line after */
    double cost;            /* of the cheapest lines up to here */
    const LineBreak *prior; /* where the last of those starts */
};

static Stretch line_between(const LineBreak *from, const LineBreak *to)
{
    return (Stretch){to->end.width - from->start.width, to->end.spaces - from->start.spaces};
}

static bool fits(const LineBreak *from, const LineBreak *to, const LineShape *shape)
{
    Stretch line = line_between(from, to);
    double squeeze = shape->justified ? line.spaces * MOST_SQUEEZE : 0;
    return from->room - line.width + squeeze >= -TOLERANCE;
}

static double looseness(Stretch line, double slack, const LineShape *shape)
{
    double give = shape->type_size * 1.6;
    if (shape->justified) {
        give = slack < 0 ? line.spaces * MOST_SQUEEZE : line.spaces * 0.4 + shape->type_size / 8;
    }
    return give > 0 ? (slack / give) * (slack / give) : 0;
}

/* What a line costs apart from its looseness. */
static double fixed_cost(const LineBreak *from, const LineBreak *to, const LineShape *shape)
{
    bool follows_hyphen = from->joint == JOINT_HYPHEN;
    double cost = LINE_COST;
    if (to->joint == JOINT_NEWLINE) {
        Stretch line = line_between(from, to);
        cost += line.width < 3 * shape->type_size ? RUNT_COST : 0;
        cost += line.spaces <= 0 && from->piece > 0 ? LONE_WORD_COST : 0;
        cost += follows_hyphen ? LONE_WORD_COST : 0;
    } else if (to->joint == JOINT_HYPHEN) {
        cost += follows_hyphen ? SECOND_HYPHEN_COST : HYPHEN_COST;
    } else if (to->joint == JOINT_DESPERATE) {
        cost += DESPERATE_COST;
    }
    return cost;
}

/* The start of the longest line that can end at `to`, or else of the shortest, which is too long.
 * The search begins at `from`, which was the answer for the break before. */
static const LineBreak *farthest_start(const LineBreak *from, const LineBreak *to,
                                       const LineShape *shape)
{
    if (to[-1].joint == JOINT_NEWLINE) {
        return to - 1;
    }
    while (from->joint != JOINT_NEWLINE && to - from < MOST_BREAKS_IN_LINE &&
           fits(from - 1, to, shape)) {
        from--;
    }
    while (from + 1 < to && (!fits(from, to, shape) || to - from > MOST_BREAKS_IN_LINE)) {
        from++;
    }
    return from;
}

/* Tries each start for a line that ends at `to`, from the farthest on. */
static void choose_start(const LineBreak *from, LineBreak *to, const LineShape *shape)
{
    to->prior = from;
    if (!fits(from, to, shape)) {
        to->cost = from->cost + OVERFULL_COST;
        return;
    }

    to->cost = INFINITY;
    for (; from < to; from++) {
        Stretch line = line_between(from, to);
        double slack = from->room - line.width;
        double loose = to->joint == JOINT_NEWLINE && slack >= 0 ? 0 : looseness(line, slack, shape);

        /* Shorter lines are looser still. */
        if (slack > 0 && loose > to->cost) {
            break;
        }

        double cost = from->cost + (fixed_cost(from, to, shape) + loose);
        if (cost <= to->cost) {
            to->cost = cost;
            to->prior = from;
        }
    }
}

/* Whether a piece is a short number that ends a phrase, as each does in "bard 2, druid 3". */
static bool is_closing_number(const Prose *prose, size_t number)
{
    const Word *word = prose->pieces.items[number].word;
    if (!word || word->text.len > strlen("10,") || !ascii_is_digit(word->text.data[0])) {
        return false;
    }
    return str_ends_with(word->text, STR(",")) || number + 1 == prose->pieces.len;
}

/* What it costs to start a line with this piece. */
static double parting_cost(const Prose *prose, size_t number, const LineShape *shape)
{
    bool is_stray =
        number < prose->pieces.len && !shape->justified && is_closing_number(prose, number);
    return (is_stray ? STRAY_NUMBER_COST : 0) + (prose_is_tied(prose, number) ? PARTING_COST : 0);
}

/* Returns the break at the end of the prose. The one at its start has no `prior`. */
static const LineBreak *find_breaks(const Prose *prose, const LineShape *shape)
{
    size_t count = prose->pieces.len;
    LineBreak *last = arena_take(prose->arena, (count + 1) * sizeof(LineBreak));
    *last = (LineBreak){.joint = JOINT_NEWLINE, .room = shape->first_width};

    const LineBreak *farthest = last;
    Stretch so_far = {0};
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &prose->pieces.items[i];
        WordBreak joint = i + 1 < count ? piece->joint : JOINT_NEWLINE;
        so_far.width += piece->width;
        if (joint == JOINT_NONE) {
            continue;
        }

        Stretch end = {so_far.width + (joint == JOINT_HYPHEN ? piece->gap : 0), so_far.spaces};
        if (joint == JOINT_SPACE) {
            so_far.width += piece->gap;
            so_far.spaces += piece->gap;
        }
        *++last = (LineBreak){i + 1, joint, end, so_far, .room = shape->other_width};

        farthest = farthest_start(farthest, last, shape);
        choose_start(farthest, last, shape);
        last->cost += parting_cost(prose, i + 1, shape);
    }
    return last;
}

LineList break_lines(const Prose *prose, LineShape shape)
{
    const LineBreak *last = find_breaks(prose, &shape);

    LineList lines = {0};
    for (const LineBreak *to = last; to->prior; to = to->prior) {
        lines.len++;
    }
    lines.cap = lines.len;
    lines.items = NEW_ARRAY(prose->arena, Line, lines.len);

    size_t number = lines.len;
    for (const LineBreak *to = last; to->prior; to = to->prior) {
        Stretch line = line_between(to->prior, to);
        lines.items[--number] = (Line){to->prior->piece, to->piece, line.width, line.spaces};
    }
    return lines;
}
