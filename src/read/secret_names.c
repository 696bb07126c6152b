/* Tables of the names that hide a record, a field or a passage. */
#include "read/secret_names.h"

#include "base/similar.h"

enum { LONGEST_NAME = 64 };

static const struct {
    const char *name;
    SecretFlag flag;
} flags[] = {
    {"secret", FLAG_OWN},          {"issecret", FLAG_OWN},          {"draft", FLAG_HIDES},
    {"private", FLAG_HIDES},       {"hidden", FLAG_HIDES},          {"publish", FLAG_SHOWS},
    {"published", FLAG_SHOWS},     {"dgpublish", FLAG_SHOWS},       {"gmonly", FLAG_LOOKALIKE},
    {"dmonly", FLAG_LOOKALIKE},    {"isdraft", FLAG_LOOKALIKE},     {"ishidden", FLAG_LOOKALIKE},
    {"isprivate", FLAG_LOOKALIKE}, {"unpublished", FLAG_LOOKALIKE},
};

/* Any name that starts with one of these counts, so "GM Notes (old)" does. */
static const char *const field_beginnings[] = {
    "gmnote", "dmnote", "gmsnote", "dmsnote", "secretnote", "gmsecret", "dmsecret", NULL,
};

static const char *const markers[] = {"secret", "gm", "gmonly", NULL};
static const char *const lookalike_markers[] = {"secrets", "dm", "dmonly", NULL};
static const char *const plain_markers[] = {"secret", "gmonly", "dmonly", NULL};
static const char *const game_masters[] = {
    "gm", "gms", "dm", "dms", "gamemaster", "gamemasters", "master", "masters", NULL,
};

/* "GM’s Notes" becomes "gmsnotes". Empty if the text is too long to be a name. */
static Str squeeze(Str name, char room[static LONGEST_NAME])
{
    size_t len = 0;
    for (size_t i = 0; name.len <= LONGEST_NAME && i < name.len; i++) {
        char c = name.data[i];
        if (str_starts_with(str_skip(name, i), STR("’"))) {
            i += strlen("’") - 1;
        } else if (ascii_is_alnum(c) || (unsigned char)c >= 0x80) {
            room[len++] = ascii_lower(c);
        }
    }
    return (Str){room, len};
}

static bool is_among(Str squeezed, const char *const *words)
{
    while (*words && !str_is(squeezed, *words)) {
        words++;
    }
    return *words != NULL;
}

SecretFlag secret_flag_named(Str name)
{
    char room[LONGEST_NAME];
    Str squeezed = squeeze(name, room);
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (str_is(squeezed, flags[i].name)) {
            return flags[i].flag;
        }
    }

    bool is_misspelt = str_starts_with(squeezed, STR("s")) && squeezed.len <= strlen("secrets") &&
                       similar_distance(squeezed, STR("secret")) == 1;
    return is_misspelt ? FLAG_LOOKALIKE : FLAG_NONE;
}

bool secret_flag_hides(SecretFlag flag, bool value)
{
    return flag != FLAG_NONE && value == (flag != FLAG_SHOWS);
}

bool secret_flag_counts_anywhere(Str name)
{
    return secret_flag_named(name) == FLAG_OWN || secret_word_is_plain_marker(name);
}

/* Every tag and paragraph is asked about, and nearly all can be told apart by one letter. */
static bool starts_otherwise(Str name)
{
    return name.len && ascii_is_alpha(name.data[0]) && !strchr("dgs", ascii_lower(name.data[0]));
}

bool secret_field_named(Str name, StrList more)
{
    if (more.len == 0 && starts_otherwise(name)) {
        return false;
    }

    char room[LONGEST_NAME];
    Str squeezed = squeeze(name, room);
    for (const char *const *beginning = field_beginnings; *beginning; beginning++) {
        if (str_starts_with(squeezed, str_from(*beginning))) {
            return true;
        }
    }

    for (size_t i = 0; squeezed.len && i < more.len; i++) {
        char other_room[LONGEST_NAME];
        if (str_eq(squeezed, squeeze(more.items[i], other_room))) {
            return true;
        }
    }
    return false;
}

bool secret_word_is_secret(Str word)
{
    return str_eq_nocase(word, STR("secret")) || str_eq_nocase(word, STR("secrets"));
}

bool secret_word_is_plain_marker(Str word)
{
    char room[LONGEST_NAME];
    return !starts_otherwise(word) && is_among(squeeze(word, room), plain_markers);
}

bool secret_tags_hide(Str tags)
{
    for (Str group; str_next(&tags, ',', &group);) {
        for (Str tag; str_next(&group, '#', &tag);) {
            if (secret_word_is_plain_marker(tag)) {
                return true;
            }
        }
    }
    return false;
}

bool secret_word_is_marker(Str word)
{
    char room[LONGEST_NAME];
    return is_among(squeeze(word, room), markers);
}

bool secret_word_may_be_marker(Str word)
{
    if (starts_otherwise(word)) {
        return false;
    }

    char room[LONGEST_NAME];
    Str squeezed = squeeze(word, room);
    return is_among(squeezed, markers) || is_among(squeezed, lookalike_markers) ||
           secret_field_named(squeezed, (StrList){0});
}

bool secret_word_may_name_game_master(Str word)
{
    char room[LONGEST_NAME];
    return is_among(squeeze(word, room), game_masters);
}
