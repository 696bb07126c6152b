/* Joins lines that a PDF or an editor wrapped. It guesses from line lengths and punctuation, since
 * pasted text has nothing else. */
#include "text/unwrap.h"

#include "base/buf.h"
#include "base/unicode.h"
#include "text/word.h"

/* Nobody wraps text wider than this, so such a line is a whole paragraph. */
enum { WIDEST_WRAPPED = 200 };

size_t unwrap_width(Str text)
{
    size_t width = 0;
    for (Str line; str_next_line(&text, &line);) {
        size_t length = line.len > width ? unicode_length(line) : 0;
        width = length > width ? length : width;
    }
    return width;
}

bool unwrap_ends_sentence(Str text)
{
    text = str_trim(text);
    if (str_ends_with(text, STR("\u201d")) || str_ends_with(text, STR("\u2019"))) {
        text.len -= 3;
    }
    while (text.len && strchr(")\"'*_", text.data[text.len - 1])) {
        text.len--;
    }
    return text.len && strchr(".!?}|", text.data[text.len - 1]) && !str_ends_with(text, STR("vs."));
}

static Str first_word(Str text)
{
    Str word;
    Str rest;
    str_cut(str_trim(text), ' ', &word, &rest);
    return word;
}

bool unwrap_is_break(Str previous, Str line, size_t width)
{
    size_t joined = unicode_length(previous) + 1 + unicode_length(first_word(line));
    return str_trim(previous).len == 0 || width > WIDEST_WRAPPED || joined < width * 4 / 5;
}

/* Appends a word to a paragraph that has begun, mending "di- rectly" and "man- sized". */
static void add_word(Buf *out, Str word, const Compounds *compounds)
{
    Str so_far = buf_str(out);
    Str first_half = word_at_end(str_slice(so_far, 0, so_far.len - 1));
    Str second_half = word_at_start(word);

    bool is_split = str_ends_with(so_far, STR("-")) && first_half.len && second_half.len &&
                    !word_among(second_half, "and|or|to");
    if (!is_split) {
        buf_add_char(out, ' ');
    } else if (ascii_is_lower(word.data[0]) && !word_among(first_half, compounds->first_halves) &&
               !word_among(second_half, compounds->second_halves)) {
        out->len--;
    }
    buf_add(out, word);
}

Str unwrap_line(Arena *arena, Str text, const Compounds *compounds)
{
    Buf out = buf_new(arena);
    Str words = str_collapse_spaces(arena, text);
    for (Str word; str_next(&words, ' ', &word);) {
        if (out.len) {
            add_word(&out, word, compounds);
        } else {
            buf_add(&out, word);
        }
    }
    return buf_str(&out);
}

Str unwrap_paragraphs(Arena *arena, Str text, const Compounds *compounds)
{
    Buf out = buf_new(arena);
    size_t width = unwrap_width(text);
    Str previous = {0};

    for (Str line; str_next_line(&text, &line); previous = line) {
        bool starts_paragraph =
            out.len == 0 || str_trim(previous).len == 0 ||
            (unwrap_ends_sentence(previous) && unwrap_is_break(previous, line, width));

        Str words = str_trim(line);
        for (Str word; str_next(&words, ' ', &word);) {
            if (starts_paragraph) {
                buf_add(&out, out.len ? STR("\n\n") : STR(""));
                buf_add(&out, word);
                starts_paragraph = false;
            } else if (word.len) {
                add_word(&out, word, compounds);
            }
        }
    }
    return buf_str(&out);
}
