/* Reads a spell exported from the dnd5e system of Foundry Virtual Tabletop. */
#include "spells/foundry.h"

#include "base/unicode.h"
#include "systems/dnd5e/import/import.h"
#include "systems/dnd5e/terms.h"
#include "text/html.h"

static const Choice unit_codes[] = {
    {"instantaneous", "inst"},
    {"permanent", "perm"},
    {"special", "spec"},
    {"until dispelled", "disp"},
    {"until dispelled or triggered", "dstr"},
    {"unlimited", "any"},
    {"bonus action", "bonus"},
    {"feet", "ft"},
    {"mile", "mi"},
    {"meter", "m"},
    {"reaction", "reactiondamage|reactionmanual"},
    {0},
};

typedef struct {
    Arena *arena;
    const Field *data;
} FoundrySpell;

/* {value: 10, units: minute}. An activation calls them `cost` or `value`, and `type`. */
static Str measure_text(Arena *arena, const Field *measure)
{
    Str code = field_text_at(measure, field_at(measure, "units") ? "units" : "type");
    Str number = field_text_at(measure, field_at(measure, "cost") ? "cost" : "value");
    Str unit = term_key(arena, unit_codes, code);
    bool is_counted = term_among(unit, "turn|round|minute|hour|day|month|year|mile|meter");

    if (str_contains(number, STR("@"))) {
        return STR("special"); /* a formula that only Foundry can work out */
    }
    if (number.len > 0 && is_counted) {
        return dnd_amount_text(arena, number, unit);
    }
    if (number.len > 0 && str_is(unit, "feet")) {
        return str_format(arena, STR_FMT " feet", STR_ARG(number));
    }
    return str_is(unit, "special") && field_at(measure, "special")
               ? field_text_at(measure, "special")
               : unit;
}

/* An area that starts at the caster is part of the range: "Self (15-foot cone)". Before version 4
 * of the system, the target holds that shape. */
static Str range_text(Arena *arena, const Field *data)
{
    Str range = measure_text(arena, field_at(data, "range"));
    const Field *area = field_at(data, "target");
    Str shape = field_text_at(area, "type");
    Str size = field_text_at(area, "value");
    Str unit = term_key(arena, unit_codes, field_text_at(area, "units"));

    if (!term_equals(range, STR("self")) || !size.len || str_contains(size, STR("@")) ||
        !term_among(unit, "feet|mile|meter") ||
        !term_among(shape, "cone|cube|cylinder|line|radius|sphere|square")) {
        return range;
    }
    return str_format(arena, "Self (" STR_FMT "-" STR_FMT " " STR_FMT ")", STR_ARG(size),
                      STR_ARG(str_is(unit, "feet") ? STR("foot") : unit), STR_ARG(shape));
}

/* "ability=wis format=long" is "Wisdom saving throw". */
static Str roll_words(Arena *arena, Str options, const char *what)
{
    static const Choice skills[] = {
        {"Acrobatics", "acr"},    {"Arcana", "arc"},
        {"Athletics", "ath"},     {"Insight", "ins"},
        {"Investigation", "inv"}, {"Medicine", "med"},
        {"Perception", "prc"},    {"Stealth", "ste"},
        {"Survival", "sur"},      {0},
    };
    Buf words = buf_new(arena);
    bool is_long = str_contains(options, STR("format=long"));

    for (Str word; dnd_next_word(&options, &word);) {
        int ability = term_find(dnd_abilities, word);
        int skill = term_find(skills, word);
        if (ability != TERM_UNKNOWN) {
            buf_add(&words, words.len > 0 ? STR(" or ") : STR(""));
            buf_add(&words, unicode_capitalize(arena, str_from(dnd_abilities[ability].key)));
        } else if (skill != TERM_UNKNOWN) {
            buf_format(&words, words.len > 0 ? " (%s)" : "%s", skills[skill].key);
        }
    }
    if (words.len > 0 && is_long) {
        buf_format(&words, " %s", what);
    }
    return buf_str(&words);
}

/* The words that Foundry makes from the spell's target: "each creature", "20-foot-radius Sphere".
 */
static Str target_words(const FoundrySpell *spell, Str path)
{
    const Field *area = field_at(spell->data, "target.template");
    Str shape = field_text_at(area, "type");
    Str size = field_text_at(area, "size");
    Str who = field_text_at(spell->data, "target.affects.type");
    Str count = field_text_at(spell->data, "target.affects.count");

    if (str_ends_with(path, STR(".template")) && size.len > 0 && !str_contains(size, STR("@")) &&
        str_is(field_text_at(area, "units"), "ft")) {
        Str name = str_is(shape, "radius") ? STR("emanation") : shape;
        return str_format(spell->arena, STR_FMT "-foot%s " STR_FMT, STR_ARG(size),
                          term_among(shape, "sphere|cylinder") ? "-radius" : "",
                          STR_ARG(unicode_capitalize(spell->arena, name)));
    }
    if (str_ends_with(path, STR(".affects")) && term_among(who, "creature|object") &&
        (str_is(count, "1") || (count.len == 0 && shape.len > 0))) {
        return str_format(spell->arena, "%s " STR_FMT, count.len > 0 ? "one" : "each",
                          STR_ARG(who));
    }
    return (Str){0};
}

/* "[[lookup @range.value]]" stands for one of the spell's own fields. */
static Str looked_up(const FoundrySpell *spell, Str options)
{
    Str path;
    Str others;
    str_cut(str_skip(options, 1), ' ', &path, &others);
    path = str_skip(path, str_starts_with(path, STR("item.")) ? strlen("item.") : 0);

    Str words = str_starts_with(path, STR("labels."))
                    ? target_words(spell, path)
                    : field_text_at(spell->data, str_terminated(spell->arena, path));
    bool is_capitalized = str_contains(others, STR("capitalize"));
    return is_capitalized ? unicode_capitalize(spell->arena, words) : words;
}

/* A bare "[[/damage]]" stands for the spell's damage, which is sure only if it has just one. */
static Str own_damage(const FoundrySpell *spell)
{
    const Field *activities = field_at(spell->data, "activities");
    const Field *part = NULL;
    size_t count = 0;
    for (size_t i = 0; activities && i < activities->items.len; i++) {
        const Field *parts = field_at(&activities->items.items[i], "damage.parts");
        part = parts ? parts->items.items : part;
        count += parts ? parts->items.len : 0;
    }

    if (count != 1 || !field_at(part, "number") || field_at(part, "bonus")) {
        return (Str){0};
    }
    Str type = field_text(spell->arena, field_at(part, "types"));
    return str_format(spell->arena, STR_FMT "d" STR_FMT " " STR_FMT,
                      STR_ARG(field_text_at(part, "number")),
                      STR_ARG(field_text_at(part, "denomination")),
                      STR_ARG(unicode_capitalize(spell->arena, type)));
}

static Str plain_words(const FoundrySpell *spell, FoundryNotation notation)
{
    if (str_is(notation.kind, "lookup")) {
        return looked_up(spell, notation.content);
    }
    if (str_is(notation.kind, "/damage") && notation.content.len == 0) {
        return own_damage(spell);
    }
    if (str_is(notation.kind, "/save")) {
        return roll_words(spell->arena, notation.content, "saving throw");
    }
    return term_among(notation.kind, "check|skill")
               ? roll_words(spell->arena, notation.content, "check")
               : (Str){0};
}

static Str notation_words(void *context, FoundryNotation notation)
{
    const FoundrySpell *spell = context;
    Buf html = buf_new(spell->arena);
    html_escape(&html, plain_words(spell, notation));
    return html.len > 0 ? buf_str(&html) : (Str){0};
}

/* A list of names since version 3 of the system, and a map of flags before it. */
static void add_properties(Import *import, const Field *data)
{
    static const char *const names[] = {"vocal", "somatic", "material", "ritual", "concentration"};
    StrList listed = field_words(import_arena(import), field_at(data, "properties"), ',');

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool is_set = str_is(field_text_at(field_at(data, "components"), names[i]), "true");
        if (is_set || str_list_has(listed, str_from(names[i]))) {
            import_text(import, names[i], STR("yes"), data->span);
        }
    }
    import_value(import, "material", field_at(data, "materials.value"));
}

static bool is_spell(const Field *value)
{
    const Field *data = foundry_spell_data(value);
    return field_at(data, "school") && !field_at(data, "actions") && !field_at(data, "learnedAt");
}

static void read_spell(Import *import, const Field *spell)
{
    Arena *arena = import_arena(import);
    const Field *data = foundry_spell_data(spell);
    import_value(import, "name", field_at(spell, "name"));
    import_value(import, "level", field_at(data, "level"));
    import_value(import, "school", field_at(data, "school"));

    import_text(import, "casting_time", measure_text(arena, field_at(data, "activation")),
                data->span);
    import_value(import, "trigger", field_at(data, "activation.condition"));
    import_text(import, "range", range_text(arena, data), data->span);
    import_text(import, "duration", measure_text(arena, field_at(data, "duration")), data->span);
    add_properties(import, data);

    Str source = field_text_at(data, "source");
    source = source.len > 0 ? source : field_text_at(data, "source.custom");
    import_text(import, "source", source.len > 0 ? source : field_text_at(data, "source.book"),
                data->span);

    const Field *html = field_at(data, "description.value");
    FoundrySpell context = {arena, data};
    import_prose(import, "text", foundry_html(import, html, notation_words, &context), MARKUP_HTML,
                 html ? html->span : data->span);
    import_row(import, spell);
}

const Importer dnd_foundry = {.claims = is_spell, .read = read_spell};
