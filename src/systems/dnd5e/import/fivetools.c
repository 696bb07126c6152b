/* Reads 5etools' spells, and its sources.json, which says which classes have each. */
#include "model/additions.h"
#include "spells/terms.h"
#include "systems/dnd5e/import/import.h"
#include "text/plain.h"

Str dnd_amount_text(Arena *arena, Str number, Str unit)
{
    return str_format(arena, STR_FMT " " STR_FMT "%s", STR_ARG(number), STR_ARG(unit),
                      str_is(number, "1") ? "" : "s");
}

static const Field *first_of(const Field *list)
{
    return list && list->shape == FIELD_LIST && list->items.len > 0 ? list->items.items : NULL;
}

static bool is_set(const Field *map, const char *path)
{
    return field_at(map, path) && !str_is(field_text_at(map, path), "false");
}

static Str without_tags(Import *import, const Field *text)
{
    Arena *arena = import_arena(import);
    return text ? plain_of(arena, markup_parse(arena, MARKUP_HTML, dnd_fivetools_html(arena, text),
                                               text->span, import_diags(import)))
                : STR("");
}

static Str time_text(Arena *arena, const Field *time)
{
    Str unit = field_text_at(time, "unit");
    Str number = field_text_at(time, "number");
    return number.len > 0 && !str_is(unit, "special")
               ? dnd_amount_text(arena, number, str_is(unit, "bonus") ? STR("bonus action") : unit)
               : unit;
}

static Str duration_text(Arena *arena, const Field *duration)
{
    Str type = field_text_at(duration, "type");
    if (str_is(type, "timed")) {
        Str length = dnd_amount_text(arena, field_text_at(duration, "duration.amount"),
                                     field_text_at(duration, "duration.type"));
        return str_format(arena, "%s%s", is_set(duration, "duration.upTo") ? "up to " : "",
                          length.data);
    }

    Str ends = field_text(arena, field_at(duration, "ends"));
    if (str_contains(ends, STR("dispel"))) {
        return str_contains(ends, STR("trigger")) ? STR("until dispelled or triggered")
                                                  : STR("until dispelled");
    }
    return str_is(type, "instant") ? STR("instantaneous") : type;
}

/* A casting time and a duration are each a list of choices. */
static void add_choices(Import *import, const char *name, const Field *list,
                        Str (*text_of)(Arena *, const Field *))
{
    Arena *arena = import_arena(import);
    StrList choices = {0};
    for (size_t i = 0; list && i < list->items.len; i++) {
        VEC_PUSH(arena, &choices, text_of(arena, &list->items.items[i]));
    }
    if (list) {
        import_text(import, name, str_join(arena, choices, STR(" or ")), list->span);
    }
}

/* A range that is a shape starts at the caster. */
static Str range_text(Arena *arena, const Field *range)
{
    Str shape = field_text_at(range, "type");
    Str unit = field_text_at(range, "distance.type");
    Str amount = field_text_at(range, "distance.amount");
    if (amount.len == 0) {
        return unit.len > 0 ? unit : shape;
    }

    Str one = str_is(unit, "feet") ? STR("foot")
                                   : str_slice(unit, 0, unit.len - str_ends_with(unit, STR("s")));
    if (!str_is(shape, "point")) {
        return str_format(arena, "Self (" STR_FMT "-" STR_FMT " " STR_FMT ")", STR_ARG(amount),
                          STR_ARG(one), STR_ARG(shape));
    }
    unit = str_is(amount, "1") ? one : unit;
    return str_format(arena, STR_FMT " " STR_FMT, STR_ARG(amount), STR_ARG(unit));
}

static void add_components(Import *import, const Field *spell)
{
    const Field *material = field_at(spell, "components.m");
    const Field *words = field_at(material, "text");
    import_value(import, "verbal", field_at(spell, "components.v"));
    import_value(import, "somatic", field_at(spell, "components.s"));
    import_text(import, "material", without_tags(import, words ? words : material), spell->span);
}

/* Of a list of {name, source}. The 2014 handbook's spells also list the classes of 2024. */
static void add_classes(Import *import, const Field *list, Str book)
{
    StrList names = {0};
    for (size_t i = 0; list && i < list->items.len; i++) {
        const Field *class = &list->items.items[i];
        if (!str_is(book, "PHB") || !str_is(field_text_at(class, "source"), "XPHB")) {
            VEC_PUSH(import_arena(import), &names, field_text_at(class, "name"));
        }
    }
    if (list) {
        import_text(import, "classes", str_join(import_arena(import), names, STR(", ")),
                    list->span);
    }
}

static bool is_spell(const Field *value)
{
    return field_at(value, "name") && field_at(first_of(field_at(value, "time")), "unit") &&
           field_at(value, "range.type");
}

static void read_spell(Import *import, const Field *spell)
{
    static const char *const as_written[] = {"name",        "level",         "school",
                                             "source",      "page",          "savingThrow",
                                             "spellAttack", "damageInflict", "conditionInflict"};
    Arena *arena = import_arena(import);
    for (size_t i = 0; i < COUNT_OF(as_written); i++) {
        import_value(import, as_written[i], field_at(spell, as_written[i]));
    }

    const Field *time = field_at(spell, "time");
    const Field *duration = field_at(spell, "duration");
    add_choices(import, "casting_time", time, time_text);
    add_choices(import, "duration", duration, duration_text);
    import_text(import, "trigger", without_tags(import, field_at(first_of(time), "condition")),
                time->span);
    import_text(import, "range", range_text(arena, field_at(spell, "range")), spell->span);
    import_value(import, "ritual", field_at(spell, "meta.ritual"));
    import_value(import, "concentration", field_at(first_of(duration), "concentration"));
    add_components(import, spell);
    add_classes(import, field_at(spell, "classes.fromClassList"), STR(""));

    import_prose(import, "text", dnd_fivetools_html(arena, field_at(spell, "entries")), MARKUP_HTML,
                 spell->span);
    import_prose(import, "higher_levels",
                 dnd_fivetools_html(arena, field_at(spell, "entriesHigherLevel")), MARKUP_HTML,
                 spell->span);
    import_row(import, spell);
}

/* {"PHB": {"Kettle Call": {"class": [{"name": "Bard", "source": "PHB"}]}}} */
static bool is_book_of_classes(const Field *value)
{
    const Field *first = value->name.len > 0 && value->items.len > 0 ? value->items.items : NULL;
    const Field *list = field_at(first, "class");
    list = list ? list : field_at(first, "classVariant");
    return field_at(first_of(list), "source") && !field_at(first, "level") &&
           !field_at(first, "school");
}

/* `classVariant` has the classes that a later book gives the spell to. That is an optional rule for
 * a spell of the handbook, but the only list that the later book's own spells have. */
static void read_book_of_classes(Import *import, const Field *book)
{
    for (size_t i = 0; i < book->items.len; i++) {
        const Field *spell = &book->items.items[i];
        import_text(import, ADDS_TO_KEY, spell->name, spell->span);
        import_text(import, "name", spell->name, spell->span);
        import_text(import, "source", book->name, spell->span);
        add_classes(import, field_at(spell, "class"), book->name);
        if (!str_is(book->name, "PHB")) {
            add_classes(import, field_at(spell, "classVariant"), book->name);
        }
        import_row(import, spell);
    }
}

const Importer dnd_fivetools_spell = {
    .claims = is_spell, .read = read_spell, .marks_secrets_in = "entries|entriesHigherLevel"};
const Importer dnd_fivetools_classes = {.claims = is_book_of_classes, .read = read_book_of_classes};
