/* Cuts prose short at the end of a phrase, for a place that has room for only one line. */
#include "pdf/text/paragraph.h"

/* Whether a phrase or a bold value ends with the piece, or a bracket opens after it. */
static bool ends_phrase(const Piece *piece)
{
    Str word = piece[0].word->text;
    return str_ends_with(word, STR(",")) || str_ends_with(word, STR(";")) ||
           (piece[0].look->bold && !piece[1].look->bold) ||
           (piece[1].word && str_starts_with(piece[1].word->text, STR("(")));
}

static int brackets_opened(Str word)
{
    return str_contains(word, STR("(")) - str_contains(word, STR(")"));
}

/* How many pieces to keep within `width`: whole phrases, unless they fill too little of it. What is
 * in brackets stays together. */
static size_t count_kept(const Prose *prose, double width)
{
    size_t words = 0;
    size_t phrases = 0;
    double used = 0;
    int depth = 0;
    for (size_t i = 0; i + 1 < prose->pieces.len; i++) {
        const Piece *piece = &prose->pieces.items[i];
        used += piece->width;
        if (used > width || !piece->word || piece->joint == JOINT_NEWLINE) {
            break;
        }

        depth += brackets_opened(piece->word->text);
        if (piece->joint == JOINT_SPACE && depth > 0 && words) {
            used += piece->gap;
        } else if (piece->joint == JOINT_SPACE) {
            bool counts_something =
                ascii_is_digit(piece->word->text.data[0]) && !ends_phrase(piece);
            words = counts_something ? words : i + 1;
            phrases = used > width / 4 && ends_phrase(piece) ? i + 1 : phrases;
            used += piece->gap;
        }
    }
    return phrases ? phrases : words;
}

bool prose_cut(Prose *prose, double width, Prose *rest)
{
    if (prose_extent(prose).most <= width + TOLERANCE) {
        return false;
    }

    Str ellipsis = STR(NO_BREAK_SPACE "…");
    const Look *look = VEC_LAST(&prose->pieces).look;
    size_t kept = count_kept(prose, width - paragraph_text_width(prose->setter, ellipsis, look));
    if (!kept) {
        return false;
    }

    *rest = prose_new(prose->setter);
    prose_add_text(rest, STR("…" NO_BREAK_SPACE), look);
    for (size_t i = kept; i < prose->pieces.len; i++) {
        VEC_PUSH(rest->arena, &rest->pieces, prose->pieces.items[i]);
    }

    prose->pieces.len = kept;
    VEC_LAST(&prose->pieces).joint = JOINT_NONE;
    prose_add_text(prose, ellipsis, look);
    return true;
}
