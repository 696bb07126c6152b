/* Reading numbers, classes, feats and spells out of attributes. */
#include "systems/pathfinder/generator/attributes.h"

#include "systems/pathfinder/classes.h"
#include "systems/pathfinder/pathfinder.h"
#include "systems/pathfinder/terms.h"

/* As in "Reach Spell 2". */
enum { MOST_WORDS_IN_FEAT = 3 };

/* More than this, and the value is no list of feats at all. */
enum { MOST_UNKNOWN_FEATS = 5 };

void pf_attribute_hint_choices(Diag *diag, Str word, StrList known)
{
    /* Past the limit on messages, one has no arena and takes no hint. */
    if (diag->arena && !diag_suggest(diag, word, known)) {
        diag_hint(diag, "the choices are: %s", str_join(diag->arena, known, STR(", ")).data);
    }
}

void pf_attributes_check(const PfVolumeReader *reader, const PositionedElement *element,
                         const char *known)
{
    StrList names = str_split(reader->arena, str_from(known), '|');
    Map seen = {0};

    for (size_t i = 0; i < element->attributes.len; i++) {
        const PositionedAttribute *attribute = &element->attributes.items[i];
        if (!str_list_has(names, attribute->name)) {
            Diag *diag = diag_error(reader->diags, attribute->name_span,
                                    "unknown attribute '" STR_FMT "' in <" STR_FMT ">",
                                    STR_ARG(attribute->name), STR_ARG(element->name));
            pf_attribute_hint_choices(diag, attribute->name, names);
        } else if (!map_put(reader->arena, &seen, attribute->name, NULL)) {
            diag_error(reader->diags, attribute->name_span, "'" STR_FMT "' is given twice",
                       STR_ARG(attribute->name));
        }
    }
}

const PositionedAttribute *pf_attribute_given(const PositionedElement *element, const char *name)
{
    const PositionedAttribute *attribute = positioned_xml_attribute(element, name);
    return attribute && attribute->value.len ? attribute : NULL;
}

void pf_attribute_int(const PfVolumeReader *reader, const PositionedAttribute *attribute, int least,
                      int most, int *number)
{
    if (!attribute) {
        return;
    }

    int given = 0;
    if (str_to_int(attribute->value, &given) && given >= least && given <= most) {
        *number = given;
    } else {
        diag_error(reader->diags, attribute->span,
                   "'" STR_FMT "' takes a whole number from %d to %d", STR_ARG(attribute->name),
                   least, most);
    }
}

void pf_attribute_bool(const PfVolumeReader *reader, const PositionedAttribute *attribute,
                       bool *flag)
{
    if (attribute && !str_to_bool(attribute->value, flag)) {
        diag_error(reader->diags, attribute->span, "'" STR_FMT "' takes yes or no",
                   STR_ARG(attribute->name));
    }
}

static bool is_class(const Library *library, Str key)
{
    bool found = term_find_key(pf_classes, key) != TERM_UNKNOWN;
    for (size_t i = 0; !found && i < library->records.len; i++) {
        const Record *record = library->records.items[i];
        found = record->system == &pathfinder_system && pf_spell_level_for(record, key) != NO_LEVEL;
    }
    return found;
}

Str pf_attribute_class(const PfVolumeReader *reader, const PositionedAttribute *attribute)
{
    if (!attribute) {
        return STR("");
    }

    Str key = pf_class_key(reader->arena, attribute->value);
    if (is_class(reader->library, key)) {
        return key;
    }

    Diag *diag = diag_error(reader->diags, attribute->span, "unknown class '" STR_FMT "'",
                            STR_ARG(attribute->value));
    pf_attribute_hint_choices(diag, attribute->value, term_keys(reader->arena, pf_classes));
    return STR("");
}

static bool separates_feats(char c)
{
    return ascii_is_space(c) || c == ',' || c == ';';
}

static StrList words_of(Arena *arena, Str text)
{
    StrList words = {0};
    size_t start = 0;
    for (size_t i = 0; i <= text.len; i++) {
        if (i < text.len && !separates_feats(text.data[i])) {
            continue;
        }
        if (i > start) {
            VEC_PUSH(arena, &words, str_slice(text, start, i));
        }
        start = i + 1;
    }
    return words;
}

StrList pf_attribute_schools(const PfVolumeReader *reader, const PositionedAttribute *attribute)
{
    StrList words = attribute ? words_of(reader->arena, attribute->value) : (StrList){0};
    StrList keys = {0};

    for (size_t i = 0; i < words.len; i++) {
        int found = term_find(pf_schools, words.items[i]);
        if (found != TERM_UNKNOWN) {
            VEC_PUSH(reader->arena, &keys, str_from(pf_schools[found].key));
            continue;
        }

        Diag *diag = diag_error(reader->diags, attribute->span, "unknown school '" STR_FMT "'",
                                STR_ARG(words.items[i]));
        pf_attribute_hint_choices(diag, words.items[i], term_keys(reader->arena, pf_schools));
    }
    return keys;
}

/* Adds the feat with the longest name that starts at word `first`. Returns its number of words. */
static size_t take_feat(Arena *arena, StrList words, size_t first, PfFeatSet *set)
{
    size_t left = words.len - first;
    for (size_t count = left < MOST_WORDS_IN_FEAT ? left : MOST_WORDS_IN_FEAT; count > 0; count--) {
        Str name = str_join(arena, (StrList){words.items + first, count, count}, STR(" "));
        const PfFeat *feat = pf_feat_find(str_lower(arena, name));
        if (feat) {
            *set |= pf_feat_bit(feat);
            return count;
        }
    }
    return 0;
}

PfFeatSet pf_attribute_feats(const PfVolumeReader *reader, const PositionedAttribute *attribute)
{
    if (!attribute) {
        return 0;
    }

    PfFeatSet set = 0;
    StrList words = words_of(reader->arena, attribute->value);
    Span span = attribute->span;
    Str rest = attribute->value;
    size_t unknown = 0;

    for (size_t i = 0; i < words.len && unknown < MOST_UNKNOWN_FEATS;) {
        Str word = words.items[i];
        size_t taken = take_feat(reader->arena, words, i, &set);
        if (taken == 0) {
            unknown++;
            span = span_within(span, rest, word);
            rest = str_skip(rest, (size_t)(word.data - rest.data));
            Diag *diag = diag_error(reader->diags, span, "unknown metamagic feat '" STR_FMT "'",
                                    STR_ARG(word));
            pf_attribute_hint_choices(diag, word, pf_feat_keys(reader->arena));
        }
        i += taken ? taken : 1;
    }
    return set;
}

const Record *pf_attribute_spell(const PfVolumeReader *reader, const PositionedAttribute *attribute)
{
    Str name = attribute->value;
    const Record *record = library_find(reader->arena, reader->library, name, &pathfinder_system);
    if (record && record->system == &pathfinder_system) {
        return record;
    }

    Diag *diag = diag_error(reader->diags, attribute->span, "no spell is called '" STR_FMT "'",
                            STR_ARG(name));
    if (record) {
        diag_hint(diag, "that %s is not a Pathfinder spell", record->system->kind->name);
    } else {
        diag_hint(diag, "a slot names one spell; \"spellpress query 'kind is spell'\" lists them");
        library_suggest(diag, reader->library, name);
    }
    return NULL;
}
