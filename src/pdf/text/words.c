/* Finds the places in text where a line may end. */
#include "pdf/text/words.h"

#include "base/unicode.h"
#include "pdf/font/shaper.h"

enum {
    SOFT_HYPHEN = 0xAD,
    ZERO_WIDTH_SPACE = 0x200B,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    LINE_SEPARATOR = 0x2028,
    PARAGRAPH_SEPARATOR = 0x2029,
    LONGEST_CHARACTER = 4,
};

static bool is_space(int32_t character)
{
    return character <= ' ' || (character >= 0x7F && character < 0xA0) ||
           character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
}

/* Of Chinese and Japanese, which are written without spaces. */
static bool is_ideograph(int32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFFEF) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

static bool is_among(int32_t character, Str characters)
{
    while (characters.len) {
        if (unicode_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

/* Whether a line may end after the start of a word, whose last character is `before`. */
static bool may_part(Str start, int32_t before, int32_t after)
{
    if (before == '-' || before == '/' || before == EN_DASH) {
        /* "30-ft." and "ft./level" are each one measure. */
        bool in_measure = start.len > 1 && (ascii_is_digit(start.data[start.len - 2]) ||
                                            start.data[start.len - 2] == '.');
        return start.len > 2 && !in_measure && unicode_is_word(after) &&
               !(after >= '0' && after <= '9');
    }
    if (before == EM_DASH) {
        return unicode_is_word(after);
    }
    return (is_ideograph(before) || is_ideograph(after)) &&
           !is_among(after, STR("、。，．：；！？）」』】〉》ー々…,.:;!?)")) &&
           !is_among(before, STR("（「『【〈《("));
}

static bool is_operator(Str word)
{
    if (word.len == 1) {
        return word.data[0] == '+' || word.data[0] == '=' || word.data[0] == 'x';
    }
    return (unsigned char)word.data[0] >= 0x80 &&
           (str_is(word, "×") || str_is(word, "−") || str_is(word, "÷"));
}

static bool starts_with_unit(Str word)
{
    static const char *const units[] = {
        "ft", "feet", "foot",  "lb",     "lbs",    "gp",      "sp",   "cp",   "pp", "hp",
        "HD", "XP",   "min",   "mph",    "sq",     "cu",      "m",    "km",   "kg", "cm",
        "mi", "yd",   "round", "rounds", "minute", "minutes", "hour", "hours"};

    size_t length = 0;
    while (length < word.len && ascii_is_alpha(word.data[length])) {
        length++;
    }
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (str_is(str_slice(word, 0, length), units[i])) {
            return true;
        }
    }
    return false;
}

bool words_belong_together(Str before, Str after)
{
    if (is_operator(before) || is_operator(after)) {
        return true;
    }
    if (ascii_is_digit(before.data[before.len - 1])) {
        return starts_with_unit(after) || str_is(after, "-") || str_is(after, "–");
    }
    return ascii_is_digit(after.data[0]) &&
           (str_ends_with(before, STR("DC")) || str_ends_with(before, STR("AC")) ||
            str_is(before, "-") || str_is(before, "–"));
}

/* No line ends between two such characters. */
static bool is_plain(char character)
{
    return character > ' ' && character <= '~' && character != '-' && character != '/';
}

WordBreak words_take(Str *rest, Str *word)
{
    size_t most = SHAPER_LONGEST_WORD - LONGEST_CHARACTER;
    *word = (Str){rest->data, str_run_end(str_slice(*rest, 0, most), 0, is_plain)};
    *rest = str_skip(*rest, word->len);

    int32_t before = word->len ? word->data[word->len - 1] : 0;
    while (rest->len && word->len <= most) {
        Str after = {rest->data + 1, rest->len - 1};
        int32_t character = (unsigned char)rest->data[0];
        if (character >= 0x80) {
            after = *rest;
            character = unicode_next(&after);
        }

        if (is_space(character)) {
            *rest = after;
            return JOINT_SPACE;
        }
        if (character == SOFT_HYPHEN || character == ZERO_WIDTH_SPACE) {
            *rest = after;
            return character == SOFT_HYPHEN ? JOINT_HYPHEN : JOINT_OPEN;
        }
        if (before && may_part(*word, before, character)) {
            return JOINT_OPEN;
        }

        word->len += rest->len - after.len;
        *rest = after;
        before = character;
    }
    return JOINT_NONE;
}
