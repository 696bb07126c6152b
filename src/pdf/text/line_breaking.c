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
enum { MOST_PIECES_IN_LINE = 400 };

/* The cheapest way to end a line at some place. */
typedef struct {
    Line line;
    double cost; /* of the paragraph up to here */
} LineBreak;

static double looseness(const Line *line, double slack, LineShape shape)
{
    double give = shape.type_size * 1.6;
    if (shape.justified) {
        give = slack < 0 ? line->spaces * MOST_SQUEEZE : line->spaces * 0.4 + shape.type_size / 8;
    }
    return give > 0 ? (slack / give) * (slack / give) : 0;
}

static double cost_of(const Prose *prose, const Line *line, double slack, LineShape shape)
{
    const Piece *pieces = prose->pieces.items;
    WordBreak joint = pieces[line->to - 1].joint;
    bool follows_hyphen = line->from > 0 && pieces[line->from - 1].joint == JOINT_HYPHEN;
    bool is_last = line->to == prose->pieces.len || joint == JOINT_NEWLINE;

    double cost = LINE_COST;
    if (is_last) {
        cost += line->width < 3 * shape.type_size ? RUNT_COST : 0;
        cost += line->spaces <= 0 && line->from > 0 ? LONE_WORD_COST : 0;
        cost += follows_hyphen ? LONE_WORD_COST : 0;
        return cost + (slack < 0 ? looseness(line, slack, shape) : 0);
    }

    if (joint == JOINT_HYPHEN) {
        cost += follows_hyphen ? SECOND_HYPHEN_COST : HYPHEN_COST;
    } else if (joint == JOINT_DESPERATE) {
        cost += DESPERATE_COST;
    }
    return cost + looseness(line, slack, shape);
}

/* Tries each start for a line that ends before piece `to`, nearest first. */
static LineBreak best_ending(const Prose *prose, const LineBreak *endings, size_t to,
                             LineShape shape)
{
    const Piece *pieces = prose->pieces.items;
    Line line = {.to = to};
    if (to < prose->pieces.len && pieces[to - 1].joint == JOINT_HYPHEN) {
        line.width = pieces[to - 1].gap;
    }

    LineBreak best = {.cost = INFINITY};
    for (line.from = to - 1;; line.from--) {
        line.width += pieces[line.from].width;
        WordBreak before = line.from ? pieces[line.from - 1].joint : JOINT_NEWLINE;
        if (before == JOINT_NONE) {
            continue;
        }

        double slack = (line.from ? shape.other_width : shape.first_width) - line.width;
        bool fits = slack + (shape.justified ? line.spaces * MOST_SQUEEZE : 0) >= -TOLERANCE;
        if (!fits) {
            return isinf(best.cost) ? (LineBreak){line, endings[line.from].cost + OVERFULL_COST}
                                    : best;
        }

        double cost = endings[line.from].cost + cost_of(prose, &line, slack, shape);
        if (cost < best.cost) {
            best = (LineBreak){line, cost};
        }
        if (before == JOINT_NEWLINE || to - line.from > MOST_PIECES_IN_LINE) {
            return best;
        }
        if (before == JOINT_SPACE) {
            line.width += pieces[line.from - 1].gap;
            line.spaces += pieces[line.from - 1].gap;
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

LineList break_lines(const Prose *prose, LineShape shape)
{
    size_t count = prose->pieces.len;
    LineBreak *endings = NEW_ARRAY(prose->arena, LineBreak, count + 1);
    for (size_t to = 1; to <= count; to++) {
        if (to == count || prose->pieces.items[to - 1].joint != JOINT_NONE) {
            endings[to] = best_ending(prose, endings, to, shape);
        }
        if (to < count && !shape.justified && is_closing_number(prose, to)) {
            endings[to].cost += STRAY_NUMBER_COST;
        }
        if (prose_is_tied(prose, to)) {
            endings[to].cost += PARTING_COST;
        }
    }

    LineList lines = {0};
    for (size_t to = count; to > 0; to = endings[to].line.from) {
        lines.len++;
    }
    lines.cap = lines.len;
    lines.items = NEW_ARRAY(prose->arena, Line, lines.len);

    size_t number = lines.len;
    for (size_t to = count; to > 0; to = endings[to].line.from) {
        lines.items[--number] = endings[to].line;
    }
    return lines;
}
