/* Judges titles by their words. */
#include "secrets/titles.h"

#include "base/bytes.h"
#include "base/pattern.h"
#include "read/secret_names.h"
#include "text/word.h"

#define RESERVING_WORDS "for|only|eyes|note|notes|info|information|section|secret|secrets"
#define FILLER_WORDS "the|s|to|game|dungeon"

/* As in "Notes for the GM". It needs a reserving word, since "The GM" may be about a person. All
 * its other words must be fillers, since "Gifts for the GM" is no secret. */
static bool reserves_for_game_master(Str title)
{
    bool names_them = false;
    bool reserves = false;
    Str previous = STR("");

    for (size_t at = 0; at < title.len; at++) {
        size_t end = str_run_end(title, at, ascii_is_alnum);
        Str word = str_slice(title, at, end);
        at = end;
        if (word.len == 0) {
            continue;
        }

        if (secret_word_may_name_game_master(word)) {
            names_them |= !str_starts_with_nocase(word, STR("master")) ||
                          word_among(previous, "game|dungeon");
        } else if (word_among(word, RESERVING_WORDS)) {
            reserves = true;
        } else if (!word_among(word, FILLER_WORDS)) {
            return false;
        }
        previous = word;
    }
    return names_them && reserves;
}

static bool is_decoration(char c)
{
    return c == ' ' || (unsigned char)c >= 0x80;
}

static Str without_emoji(Str title)
{
    title = str_skip(title, str_run_end(title, 0, is_decoration));
    while (title.len && is_decoration(title.data[title.len - 1])) {
        title.len--;
    }
    return title;
}

/* What stands in the brackets that end the text; or empty. */
static Str last_brackets(Str text)
{
    if (!str_ends_with(text, STR(")"))) {
        return STR("");
    }

    size_t start = text.len - 1;
    while (start > 0 && text.data[start - 1] != '(') {
        start--;
    }
    return start ? str_slice(text, start, text.len - 1) : STR("");
}

bool titles_ends_in_mark(Str text)
{
    if (!bytes_has_any(text, STR(")"))) {
        return false;
    }
    return reserves_for_game_master(last_brackets(str_strip(text, " \t\r\n*_|.")));
}

bool titles_is_for_game_master(Str title)
{
    /* Every file's name is asked about, and nearly all are ruled out by this. */
    if (!phrases_occur(title, "gm|dm|master")) {
        return false;
    }
    return reserves_for_game_master(title) || reserves_for_game_master(last_brackets(title));
}

bool titles_is_secret(Str title, StrList secret_fields, bool heads_a_part)
{
    Str name = without_emoji(title);
    bool says_secret = secret_word_is_secret(name) || secret_word_is_secret(last_brackets(name));
    bool is_marker = says_secret ? heads_a_part : secret_word_is_plain_marker(name);
    return is_marker || titles_is_for_game_master(name) ||
           secret_field_named(title, secret_fields) ||
           (name.len && name.len < title.len && secret_field_named(name, secret_fields));
}
