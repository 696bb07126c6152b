/* Reads a spell's components, from a line, a list or a flag for each, and what its material costs.
 */
#include "systems/dnd5e/read/steps.h"

typedef struct {
    uint64_t letters; /* a bit for each of dnd_components */
    Str material;
} Components;

static void add_letter(Components *components, char letter)
{
    const char *letters = "vsm";
    const char *found = strchr(letters, ascii_lower(letter));
    components->letters |= found ? BIT(found - letters) : 0;
}

/* "V, S, M (a wick)" and "VSM". In "V, S, a wick", what follows the letters is the material. */
static void read_line(SpellLoader *loader, Components *components, Str line)
{
    size_t at = 0;
    for (Match match; scan_find(&loader->scanner, DND_FIND_LETTER, line, at, &match);
         at = match.end) {
        Str letters = match.group[1].data ? str_slice(match.group[1], 0, 1) : match.group[2];
        for (size_t i = 0; i < letters.len; i++) {
            add_letter(components, letters.data[i]);
        }
    }

    Str rest = str_skip(line, at);
    while (rest.len > 0 && strchr(",;:.- ", rest.data[0])) {
        rest = str_skip(rest, 1);
    }
    rest.len -= str_ends_with(rest, STR(")."));
    if (str_starts_with(rest, STR("("))) {
        rest = str_slice(rest, 1, rest.len - str_ends_with(rest, STR(")")));
    }
    if (!term_among(rest, "none") && !term_equals(rest, STR(""))) {
        components->material = rest;
    }
}

/* Fields named after the components. Each is a yes or no, or else the material itself. */
static void read_flags(SpellLoader *loader, Components *components, const FieldList *fields)
{
    for (size_t i = 0; i < fields->len; i++) {
        const Field *field = &fields->items[i];
        int which = term_find_key(dnd_components, field->key);
        bool is_cost = str_is(field->key, "material_cost");
        Str text = which != TERM_UNKNOWN || is_cost ? dnd_value(loader, field) : (Str){0};
        bool needed = true;
        double number = 0;

        if (text.len == 0 || term_among(text, "none")) {
            continue;
        }
        bool is_flag = field_to_bool(field, &needed) || str_to_double(text, &number) ||
                       str_starts_with_nocase(field->key, text);
        if (!is_flag && (which == DND_HAS_MATERIAL || (is_cost && !components->material.len))) {
            components->material = text;
        } else if (!is_cost) {
            components->letters &= ~BIT(which);
            components->letters |= needed ? BIT(which) : 0;
        }
    }
}

/* "A pinch of soot." stands in brackets as "a pinch of soot". */
static Str as_phrase(Arena *arena, Str material)
{
    if (str_starts_with(material, STR("(")) && str_ends_with(material, STR(")"))) {
        material = str_slice(material, 1, material.len - 1);
    }
    if (material.len < 2 || !str_ends_with(material, STR("."))) {
        return material;
    }
    return str_format(arena, "%c" STR_FMT, ascii_lower(material.data[0]),
                      STR_ARG(str_slice(material, 1, material.len - 1)));
}

/* The mark gives a price only if the material has just one, which is not for each of several. */
static void read_price(SpellLoader *loader)
{
    DndSpell *spell = dnd_loading(loader);
    Str material = str_lower(loader->scratch, spell->lines[DND_MATERIAL]);
    size_t prices = 0;
    const Labels *labels = loader->record->labels;
    Str costly = labels_value(labels, "material", STR("costly"));
    Str price = costly;

    for (Match match = {0};
         prices < 100 && scan_next(&loader->scanner, DND_FIND_PRICE, material, &match); prices++) {
        spell->gold_cost += match.group[2].data ? dnd_number(match.group[1]) : 0;
        bool is_plain = prices == 0 && match.group[2].data &&
                        !scan_has(&loader->scanner, DND_FIND_EACH, material);
        price = is_plain
                    ? LABEL(loader->arena, labels, "dnd5e.gold", WITH_TEXT("price", match.group[1]))
                    : costly;
    }

    double cost = 0;
    if (prices == 0 && str_to_double(value_line(loader, "material_cost"), &cost) && cost >= 1 &&
        cost < INT32_MAX) {
        spell->gold_cost = (int)cost;
        price = LABEL(loader->arena, labels, "dnd5e.gold", WITH_NUMBER("price", spell->gold_cost));
        prices = 1;
    }

    bool consumed = scan_has(&loader->scanner, DND_FIND_CONSUMED, material);
    const Field *field = value_field(loader, "material_consumed");
    if (field) {
        field_to_bool(field, &consumed);
    }

    spell->keywords[DND_KEYS_MATERIAL] =
        (prices > 0 ? BIT(DND_COSTLY) : 0) | (consumed ? BIT(DND_CONSUMED) : 0);
    Str used_up = labels_value(labels, "material", STR("consumed"));
    if (prices > 0 && consumed) {
        spell->lines[DND_PRICE] =
            str_format(loader->arena, STR_FMT ", " STR_FMT, STR_ARG(price), STR_ARG(used_up));
    } else if (prices > 0 || consumed) {
        spell->lines[DND_PRICE] = consumed ? used_up : price;
    }
}

void dnd_components_read(SpellLoader *loader)
{
    Arena *arena = loader->arena;
    DndSpell *spell = dnd_loading(loader);
    const Field *field = value_field(loader, "components");
    Components components = {0};

    if (field && field->shape == FIELD_MAP && !value_member(field, "text|raw")) {
        read_flags(loader, &components, &field->items);
    } else {
        read_line(loader, &components, dnd_value(loader, field));
    }
    read_flags(loader, &components, &loader->record->row.fields);
    components.letters |= components.material.len > 0 ? BIT(DND_HAS_MATERIAL) : 0;

    StrList letters = {0};
    for (size_t i = DND_VERBAL; i <= DND_HAS_MATERIAL; i++) {
        if (components.letters & BIT(i)) {
            VEC_PUSH(arena, &letters, str_slice(STR("VSM"), i, i + 1));
        }
    }

    Str short_line = str_join(arena, letters, STR(", "));
    Str material = as_phrase(arena, components.material);
    spell->keywords[DND_KEYS_COMPONENTS] = components.letters;
    spell->lines[DND_LETTERS] = short_line;
    spell->lines[DND_MATERIAL] = material;
    spell->lines[DND_COMPONENTS] =
        material.len > 0 ? str_format(arena, "%s (" STR_FMT ")", short_line.data, STR_ARG(material))
                         : short_line;
    read_price(loader);
}
