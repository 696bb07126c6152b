/* Reads a spell's level and school: from their own fields, or else from a line such as "3rd-level
 * evocation", or else from tags. */
#include "base/os/path.h"
#include "systems/dnd5e/read/steps.h"

/* As 5etools and Fight Club write the schools. */
static const Choice school_letters[] = {
    {"abjuration", "a"},     {"conjuration", "c"},   {"divination", "d"},
    {"enchantment", "e|en"}, {"evocation", "v|ev"},  {"illusion", "i"},
    {"necromancy", "n"},     {"transmutation", "t"}, {0},
};

Str dnd_type_text(SpellLoader *loader)
{
    const Field *field = value_field(loader, "level_and_school");
    return dnd_value(loader, field ? field : value_field(loader, "type"));
}

bool dnd_has_tag(const SpellLoader *loader, const char *word)
{
    StrList tags = loader->record->tags;
    for (size_t i = 0; i < tags.len; i++) {
        Str rest = tags.items[i];
        Str last = {0};
        while (str_next(&rest, '/', &last)) {
        }
        if (term_equals(last, str_from(word))) {
            return true;
        }
    }
    return false;
}

static bool find_level(SpellLoader *loader, Str text, int *level)
{
    Match match;
    if (!scan_find(&loader->scanner, DND_FIND_LEVEL, text, 0, &match)) {
        return false;
    }

    *level = 0;
    for (size_t i = 1; i <= 4; i++) {
        if (match.group[i].data) {
            str_to_int(match.group[i], level);
        }
    }
    return true;
}

static int level_in_tags(SpellLoader *loader)
{
    StrList tags = loader->record->tags;
    for (size_t i = 0; i < tags.len; i++) {
        Match match;
        if (scan_find(&loader->scanner, DND_FIND_LEVEL_TAG, tags.items[i], 0, &match)) {
            Str found = match.group[0];
            while (found.len > 0 && !ascii_is_digit(found.data[0])) {
                found = str_skip(found, 1);
            }
            return found.len > 0 ? found.data[0] - '0' : 0;
        }
    }
    return DND_NO_LEVEL;
}

static int read_level(SpellLoader *loader)
{
    const Field *field = value_field(loader, "level");
    Str text = dnd_value(loader, field);
    int level = DND_NO_LEVEL;

    if (text.len > 0) {
        if (find_level(loader, text, &level) && level >= 0 && level <= DND_HIGHEST_LEVEL) {
            return level;
        }
        Diag *diag = diag_warning(loader->diags, field->span, "cannot read the level '" STR_FMT "'",
                                  STR_ARG(value_excerpt(text)));
        diag_hint(diag, "write a number from 1 to 9, or 'cantrip'");
        return DND_NO_LEVEL;
    }

    if (find_level(loader, dnd_type_text(loader), &level) ||
        find_level(loader, value_line(loader, "school"), &level)) {
        return level >= 0 && level <= DND_HIGHEST_LEVEL ? level : DND_NO_LEVEL;
    }

    /* Fight Club leaves out a cantrip's level. */
    bool is_fight_club = path_has_extension(loader->record->row.span.source->path, "xml") &&
                         term_find(school_letters, value_line(loader, "school")) != TERM_UNKNOWN;
    return is_fight_club ? 0 : level_in_tags(loader);
}

/* The first word that is a school; or else, for one of the campaign's own, that is no filler. */
static Str school_in(SpellLoader *loader, Str text)
{
    static const char fillers[] = "st|nd|rd|th|level|cantrip|ritual|spell|school|of|magic";
    Str other = {0};

    for (Str word; dnd_next_word(&text, &word);) {
        int found = term_find(dnd_schools, word);
        if (found != TERM_UNKNOWN) {
            return str_from(dnd_schools[found].key);
        }
        other = other.len == 0 && !term_among(word, fillers) ? word : other;
    }
    return str_lower(loader->arena, other);
}

static Str read_school(SpellLoader *loader)
{
    const Field *field = value_field(loader, "school");
    Str text = dnd_value(loader, field);
    if (term_find(school_letters, text) != TERM_UNKNOWN) {
        return term_key(loader->arena, school_letters, text);
    }

    if (text.len > 0) {
        if (dnd_terms_in(dnd_schools, text)) {
            return school_in(loader, text);
        }
        value_warn_unknown(loader, field, "school", text, dnd_schools);
        return term_key(loader->arena, dnd_schools, text);
    }

    int level = 0;
    Str type = dnd_type_text(loader);
    Str beside_level = value_line(loader, "level");
    if (dnd_terms_in(dnd_schools, type) || find_level(loader, type, &level)) {
        /* Brackets hold the classes, or in "Cantrip (evocation)" the school. */
        Str bracketed = {0};
        str_cut(type, '(', &type, &bracketed);
        bool is_bracketed =
            !dnd_terms_in(dnd_schools, type) && dnd_terms_in(dnd_schools, bracketed);
        return school_in(loader, is_bracketed ? bracketed : type);
    }
    if (dnd_terms_in(dnd_schools, beside_level)) {
        return school_in(loader, beside_level);
    }

    for (const Choice *school = dnd_schools; school->key; school++) {
        if (dnd_has_tag(loader, school->key)) {
            return str_from(school->key);
        }
    }
    return (Str){0};
}

void dnd_level_and_school_read(SpellLoader *loader)
{
    dnd_loading(loader)->level = read_level(loader);
    dnd_loading(loader)->school = read_school(loader);
}
