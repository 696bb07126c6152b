/* Cleans up a name, value or sentence cut from a stat block: its wraps, stray punctuation and
 * letter case. */
#include "systems/inq/reader.h"

#include "base/unicode.h"
#include "text/unwrap.h"

/* "Conceal-ment" loses the hyphen at its wrap; "Tech-Use" and "mono-sword" keep theirs. */
static const Compounds compounds = {
    .first_halves = "tech|two|auto|mono|micro|data|chem|bio|cyber|multi|non|self|semi|anti|servo|"
                    "soul|void|warp|xeno|vox|psy|pict|master|best|good|poor|common|red|photo|lho|"
                    "half|well|high|low|long|short|grav|electro|cogitator|sub|hand|razor|one|ill",
};

Str inq_tidy_prose(InqReader *reader, Str text)
{
    Str line = unwrap_line(reader->arena, text, &compounds);
    return inq_reader_replace(reader, P_LOOSE_SPACE, line, "");
}

static bool is_loose_punctuation(char c)
{
    return c == ' ' || c == '.' || c == ',' || c == ';' || c == ':' || c == '|';
}

Str inq_tidy_value(InqReader *reader, Str text)
{
    text = inq_reader_replace(reader, P_WIKI_LINK, text, "");
    text = inq_tidy_prose(reader, inq_reader_replace(reader, P_MARK, text, ""));

    if (str_starts_with(text, STR("•"))) {
        text = str_skip(text, STR("•").len);
    }
    while (text.len && is_loose_punctuation(text.data[0])) {
        text = str_skip(text, 1);
    }
    while (text.len && is_loose_punctuation(text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

Str inq_tidy_signs(InqReader *reader, Str text)
{
    return inq_reader_replace(reader, P_TIMES, inq_reader_replace(reader, P_DASH, text, "-"), "x");
}

static bool is_roman_numeral(Str word)
{
    for (size_t i = 0; i < word.len; i++) {
        if (!strchr("IVX", word.data[i])) {
            return false;
        }
    }
    return true;
}

/* "McBride" and "Red-Eye" are meant; "MAULER", "gUn" and "halF" are not. */
static bool has_stray_capitals(Str word)
{
    for (size_t i = 1; i < word.len; i++) {
        if (ascii_is_digit(word.data[i])) {
            return false;
        }
    }
    for (size_t i = 1; i < word.len; i++) {
        bool opens_part = !ascii_is_alpha(word.data[i - 1]) ||
                          str_is(str_slice(word, 0, i), "Mc") ||
                          str_is(str_slice(word, 0, i), "Mac");
        if (ascii_is_upper(word.data[i]) && !opens_part) {
            return !is_roman_numeral(word);
        }
    }
    return false;
}

static StrList join_spaced_letters(Arena *arena, StrList pieces)
{
    StrList words = {0};
    Buf word = buf_new(arena);
    for (size_t i = 0; i < pieces.len; i++) {
        Str piece = pieces.items[i];
        buf_add(&word, piece);

        /* A letter alone before a capitalised word is a word: "Type B Servitor". */
        Str next = i + 1 < pieces.len ? pieces.items[i + 1] : STR("");
        bool next_is_word =
            next.len > 2 && ascii_is_upper(next.data[0]) && ascii_is_lower(next.data[1]);
        if (piece.len > 1 || !ascii_is_alpha(piece.data[0]) || !next.len || next_is_word) {
            VEC_PUSH(arena, &words, buf_str(&word));
            word = buf_new(arena);
        }
    }
    return words;
}

Str inq_tidy_name(InqReader *reader, Str text)
{
    Arena *arena = reader->arena;
    StrList words = join_spaced_letters(arena, str_split(arena, inq_tidy_value(reader, text), ' '));

    for (size_t i = 0; i < words.len; i++) {
        Str word = words.items[i];
        if (has_stray_capitals(word)) {
            word = str_lower(arena, word);
        }
        if (i == 0 || inq_reader_has(reader, P_LOWER_CASE_WORD, word)) {
            word = unicode_capitalize(arena, word);
        }
        words.items[i] = word;
    }
    return str_join(arena, words, STR(" "));
}

bool inq_reads_as_prose(InqReader *reader, Str text)
{
    enum { ENOUGH_TO_TELL = 400, WORDS_IN_A_ROW = 8 };
    text = str_slice(str_trim(text), 0, ENOUGH_TO_TELL);

    size_t words = 1;
    for (size_t i = 0; i < text.len && words < WORDS_IN_A_ROW; i++) {
        if (text.data[i] == ',' || text.data[i] == '(' || ascii_is_digit(text.data[i])) {
            words = 1;
        } else if (text.data[i] == ' ' && text.data[i - 1] != ' ') {
            words++;
        }
    }
    return words == WORDS_IN_A_ROW || inq_reader_has(reader, P_PROSE, text);
}
