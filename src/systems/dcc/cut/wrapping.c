/* Guesses from line lengths and punctuation, since pasted text has nothing else. */
#include "systems/dcc/cut/wrapping.h"

#include "base/buf.h"
#include "base/unicode.h"
#include "systems/dcc/word.h"

/* Nobody wraps text wider than this, so such a line is a whole paragraph. */
enum { WIDEST_WRAPPED = 200 };

/* Halves of words that are hyphenated wherever they stand. */
#define FIRST_HALVES "half|non|self|well|man|one|two|three|four|six|ten|twenty|thirty|ill"
#define SECOND_HALVES "sized|like|based|foot|level|dead|shaped|wide|long|handed|headed|eyed|born"

size_t wrapping_width(Str text)
{
    size_t width = 0;
    for (Str line; str_next_line(&text, &line);) {
        size_t length = line.len > width ? unicode_length(line) : 0;
        width = length > width ? length : width;
    }
    return width;
}

bool ends_in_full_stop(Str text)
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

bool wrapping_is_break(Str previous, Str line, size_t width)
{
    size_t joined = unicode_length(previous) + 1 + unicode_length(first_word(line));
    return str_trim(previous).len == 0 || width > WIDEST_WRAPPED || joined < width * 4 / 5;
}

/* Appends a word to a paragraph that has begun, mending "di- rectly" and "man- sized". */
static void add_word(Buf *out, Str word)
{
    Str so_far = buf_str(out);
    Str first_half = word_at_end(str_slice(so_far, 0, so_far.len - 1));
    Str second_half = word_at_start(word);

    bool is_split = str_ends_with(so_far, STR("-")) && first_half.len && second_half.len &&
                    !word_among(second_half, "and|or|to");
    if (!is_split) {
        buf_add_char(out, ' ');
    } else if (is_lower(word.data[0]) && !word_among(first_half, FIRST_HALVES) &&
               !word_among(second_half, SECOND_HALVES)) {
        out->len--;
    }
    buf_add(out, word);
}

Str wrapping_undo(Arena *arena, Str text)
{
    Buf out = buf_new(arena);
    size_t width = wrapping_width(text);
    Str previous = {0};

    for (Str line; str_next_line(&text, &line); previous = line) {
        bool starts_paragraph =
            out.len == 0 || str_trim(previous).len == 0 ||
            (ends_in_full_stop(previous) && wrapping_is_break(previous, line, width));

        Str words = str_trim(line);
        for (Str word; str_next(&words, ' ', &word);) {
            if (starts_paragraph) {
                buf_add(&out, out.len ? STR("\n\n") : STR(""));
                buf_add(&out, word);
                starts_paragraph = false;
            } else if (word.len) {
                add_word(&out, word);
            }
        }
    }
    return buf_str(&out);
}
