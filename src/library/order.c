/* Compares records by a fact. A fact with several values counts by its first, or by the one for the
 * class that the list is about. */
#include "library/order.h"

#include "base/unicode.h"
#include "casting/cast.h"

static StrList fact_names(Arena *arena, const Library *library)
{
    StrList names = {0};
    for (size_t i = 0; i <= library->systems.len; i++) {
        const Fact *fact =
            i < library->systems.len ? library->systems.items[i]->facts : common_facts;
        for (; fact->name; fact++) {
            if (fact->get) {
                VEC_PUSH(arena, &names, str_from(fact->name));
            }
        }
    }
    return names;
}

static bool any_has_field(const Library *library, const char *key)
{
    for (size_t i = 0; i < library->records.len; i++) {
        if (field_find(&library->records.items[i]->row.fields, key)) {
            return true;
        }
    }
    return false;
}

/* "Casting time desc" as casting_time, descending. */
static OrderKey read_key(Arena *arena, Str word)
{
    Str slug = unicode_slug(arena, word);
    bool has_suffix = str_ends_with(slug, STR("-desc"));
    slug.len -= has_suffix ? strlen("-desc") : 0;

    Str name = str_join(arena, str_split(arena, slug, '-'), STR("_"));
    return (OrderKey){.name = name, .descending = has_suffix || word.data[0] == '-'};
}

OrderKeys order_parse(Arena *arena, const Library *library, const ConfEntry *entry, Diags *diags)
{
    OrderKeys keys = {0};
    StrList words = str_split(arena, entry->value, ',');
    StrList facts = words.len ? fact_names(arena, library) : (StrList){0};

    for (size_t i = 0; i < words.len; i++) {
        OrderKey key = read_key(arena, words.items[i]);
        Str plural = str_format(arena, "%ss", key.name.data);
        if (!str_list_has(facts, key.name) && str_list_has(facts, plural)) {
            key.name = plural;
        }

        key.is_field = !str_list_has(facts, key.name);
        if (!key.is_field || any_has_field(library, key.name.data)) {
            VEC_PUSH(arena, &keys, key);
            continue;
        }

        Diag *diag =
            diag_error(diags, span_within(entry->span, entry->value, words.items[i]),
                       "no record has a fact or field '" STR_FMT "'", STR_ARG(words.items[i]));
        if (!diag_suggest(diag, key.name, facts)) {
            diag_hint(diag, "try name, kind, level, source, or a field of your own");
        }
    }
    return keys;
}

static Str label_of(Arena *arena, const OrderKey *key)
{
    return unicode_capitalize(arena, str_join(arena, str_split(arena, key->name, '_'), STR(" ")));
}

/* A field of the user's own keeps its name. */
static Str title_of(Arena *arena, const OrderKey *key, const Labels *labels)
{
    Str label = key->is_field ? key->name : labels_in(labels, "facts", key->name);
    return str_eq(label, key->name) ? label_of(arena, key) : label;
}

static SortValue by_number(Arena *arena, const OrderKey *key, int number, const Labels *labels)
{
    Str title =
        str_is(key->name, "level")
            ? LABEL(arena, labels, "list.level", WITH_NUMBER("level", number))
            : str_format(arena, STR_FMT " %d", STR_ARG(title_of(arena, key, labels)), number);
    Str name = str_format(arena, "%s %d", label_of(arena, key).data, number);
    return (SortValue){
        .present = true, .is_number = true, .number = number, .title = title, .name = name};
}

static SortValue by_text(Arena *arena, Str name, Str shown)
{
    return (SortValue){.present = name.len > 0,
                       .sort_key = unicode_sort_key(arena, shown),
                       .title = unicode_capitalize(arena, shown),
                       .name = name};
}

static SortValue by_field(const OrderKey *key, const Record *record, EvalContext *eval)
{
    Str text = record_field_text(field_find(&record->row.fields, key->name.data), eval);
    int number = 0;
    return str_to_int(text, &number) ? by_number(eval->arena, key, number, record->labels)
                                     : by_text(eval->arena, text, text);
}

SortValue order_value(const OrderKey *key, const Record *record, EvalContext *eval)
{
    if (key->is_field) {
        return by_field(key, record, eval);
    }

    const Fact *fact = fact_find(record->system, key->name);
    FactValue value = fact_get(fact, record, eval);
    if (value.len == 0) {
        return (SortValue){0};
    }

    if (eval->caster && record->system->casting && str_is(key->name, "level")) {
        return by_number(eval->arena, key, cast_slot_level(record, eval), record->labels);
    }

    const FactEntry *focused =
        fact->type == FACT_RANKS ? fact_entry(value, caster_class(eval->caster)) : NULL;
    const FactEntry *entry = focused ? focused : &value.items[0];
    switch (fact->type) {
    case FACT_FLAG:
        return by_text(eval->arena, label_of(eval->arena, key),
                       title_of(eval->arena, key, record->labels));
    case FACT_NUMBER:
    case FACT_RANKS:
        return by_number(eval->arena, key, entry->number, record->labels);
    default:
        break;
    }

    Str name = entry->text.len ? entry->text : entry->key;
    return by_text(eval->arena, name, fact_value_name(fact, record->labels, name));
}

int order_compare(const OrderKey *key, const SortValue *a, const SortValue *b)
{
    if (a->present != b->present) {
        return a->present ? -1 : 1;
    }

    int order = b->is_number - a->is_number;
    if (!order) {
        order = (a->number > b->number) - (a->number < b->number);
    }
    if (!order) {
        order = str_compare(a->sort_key, b->sort_key);
    }
    return key->descending ? -order : order;
}
