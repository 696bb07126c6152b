/* Reads a spell's fields as one-line text, whatever shape the file gave them, and warns of unknown
 * words. */
#include "spells/values.h"

#include "base/similar.h"
#include "base/unicode.h"
#include "spells/plain_line.h"
#include "text/word.h"

enum { EXCERPT_SIZE = 60 };

const Field *value_field(const SpellLoader *loader, const char *key)
{
    const FieldList *fields = &loader->record->row.fields;
    const Field *first = NULL;
    Str wanted = str_from(key);

    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        if (!str_eq(field->key, wanted)) {
            continue;
        }
        if (field->shape == FIELD_TEXT) {
            return field;
        }
        first = first ? first : field;
    }
    return first;
}

/* In order of preference. */
static const Field *naming_member(const Field *map)
{
    static const char *const names[] = {"text|raw", "name|title|book|school", "description"};
    const Field *member = NULL;
    for (size_t i = 0; !member && i < COUNT_OF(names); i++) {
        member = value_member(map, names[i]);
    }
    return member;
}

static bool is_map_of_flags(const Field *field)
{
    bool flag = false;
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        if (!str_to_bool(item->text, &flag)) {
            return false;
        }
    }
    return field->shape == FIELD_MAP;
}

/* The members, with a number put before its unit if the file has them the other way round. */
static FieldList in_reading_order(Arena *arena, const Field *map, const Field *unit)
{
    const Field *amount = value_member(map, "amount|value|number|count");
    if (!unit || !amount || amount < unit) {
        return map->items;
    }

    FieldList members = {0};
    for (size_t i = 0; i < map->items.len; i++) {
        const Field *member = &map->items.items[i];
        VEC_PUSH(arena, &members, member == unit ? *amount : member == amount ? *unit : *member);
    }
    return members;
}

static Str text_of_items(SpellLoader *loader, const Field *field)
{
    bool has_flags = is_map_of_flags(field);
    const Field *unit = value_member(field, "unit|units");
    FieldList items = in_reading_order(loader->arena, field, unit);
    StrList parts = {0};

    for (size_t i = 0; i < items.len; i++) {
        const Field *item = &items.items[i];
        bool is_set = false;
        bool is_flag = has_flags || (item->name.len > 0 && term_among(item->text, "true|false"));

        if (!is_flag) {
            VEC_PUSH(loader->arena, &parts, value_text(loader, item));
        } else if (str_to_bool(item->text, &is_set) && is_set) {
            VEC_PUSH(loader->arena, &parts, item->name);
        }
    }

    /* {amount: 1, unit: round} is one phrase. */
    return str_trim(str_join(loader->arena, parts, unit ? STR(" ") : STR(", ")));
}

/* What people put in a cell so as not to leave it empty. */
static bool is_placeholder(Str text)
{
    return text.len && text.len <= strlen("#n/a") && word_among(text, "-|--|–|—|n/a|#n/a|[]");
}

Str value_text(SpellLoader *loader, const Field *field)
{
    if (!field || is_placeholder(field->text)) {
        return (Str){0};
    }

    if (field->shape != FIELD_TEXT) {
        const Field *member = naming_member(field);
        return member ? value_text(loader, member) : text_of_items(loader, field);
    }

    Field plain = *field;
    if (field->markup == MARKUP_MARKDOWN &&
        (str_contains(field->text, STR("\\")) || str_contains(field->text, STR("<br")))) {
        plain.text = line_without_links(loader->arena, field->text);
    }

    EvalContext eval = {.arena = loader->arena, .diags = loader->diags};
    return str_collapse_spaces(loader->arena, record_field_text(&plain, &eval));
}

Str value_line(SpellLoader *loader, const char *key)
{
    const Field *field = value_field(loader, key);
    Str line = value_text(loader, field);
    if (!value_member(field, "text")) {
        return line;
    }

    /* <save type="Will">negates</save> and <range unit="ft.">30</range> need their attributes. */
    Arena *arena = loader->arena;
    Str type = value_text(loader, value_member(field, "type"));
    Str unit = value_text(loader, value_member(field, "unit|units"));
    if (type.len > 0 && !str_contains(str_lower(arena, line), str_lower(arena, type))) {
        line = str_format(arena, STR_FMT " " STR_FMT, STR_ARG(type), STR_ARG(line));
    }
    if (unit.len > 0 && line.len > 0 && ascii_is_digit(line.data[line.len - 1])) {
        line = str_format(arena, STR_FMT " " STR_FMT, STR_ARG(line), STR_ARG(unit));
    }
    return line;
}

const Field *value_member(const Field *map, const char *names)
{
    for (size_t i = 0; map && map->shape == FIELD_MAP && i < map->items.len; i++) {
        if (term_among(map->items.items[i].name, names)) {
            return &map->items.items[i];
        }
    }
    return NULL;
}

Diag *value_warn_unknown(SpellLoader *loader, const Field *field, const char *what, Str word,
                         const Choice *terms)
{
    StrList known = term_keys(loader->arena, terms);
    bool misspelt = similar_closest(word, known).len > 0;

    Diag *diag = diag_warning(loader->diags, field->span, "unknown %s '" STR_FMT "'", what,
                              STR_ARG(value_excerpt(word)));
    diag->once = !misspelt;
    if (diag_suggest(diag, word, known)) {
        return NULL;
    }
    diag_hint(diag, "if it is another word for a known one, say which under [terms] in site.conf");
    return diag;
}

Str value_excerpt(Str text)
{
    return unicode_truncate(text, EXCERPT_SIZE);
}
