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

/* Whether a line may end between two characters of a word, `length` bytes into it. */
static bool may_part(int32_t before, int32_t after, size_t length)
{
    if (before == '-' || before == '/' || before == EN_DASH) {
        return length > 2 && unicode_is_word(after) && !(after >= '0' && after <= '9');
    }
    if (before == EM_DASH) {
        return unicode_is_word(after);
    }
    return (is_ideograph(before) || is_ideograph(after)) &&
           !is_among(after, STR("、。，．：；！？）」』】〉》ー々…,.:;!?)")) &&
           !is_among(before, STR("（「『【〈《("));
}

WordBreak words_take(Str *rest, Str *word)
{
    *word = (Str){rest->data, 0};
    int32_t before = 0;
    while (rest->len && word->len + LONGEST_CHARACTER <= SHAPER_LONGEST_WORD) {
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
        if (before && may_part(before, character, word->len)) {
            return JOINT_OPEN;
        }

        word->len += rest->len - after.len;
        *rest = after;
        before = character;
    }
    return JOINT_NONE;
}
