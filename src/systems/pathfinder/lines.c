/* Reads the lines of a spell's stat block as text, whatever shape the file gave them. */
#include "systems/pathfinder/values.h"

const Heading line_headings[LINE_COUNT] = {
    [LINE_CASTING_TIME] = {"casting_time", "Casting Time"},
    [LINE_COMPONENTS] = {"components", "Components"},
    [LINE_RANGE] = {"range", "Range"},
    [LINE_AREA] = {"area", "Area"},
    [LINE_EFFECT] = {"effect", "Effect"},
    [LINE_TARGETS] = {"targets", "Target"},
    [LINE_DURATION] = {"duration", "Duration"},
    [LINE_SAVE] = {"saving_throw", "Saving Throw"},
    [LINE_RESISTANCE] = {"spell_resistance", "Spell Resistance"},
    [LINE_SOURCE] = {"source", "Source"},
    [LINE_DEITY] = {"deity", "Deity"},
};

static void add_listed(Buf *list, Str text)
{
    if (list->len > 0 && text.len > 0) {
        buf_add(list, STR(", "));
    }
    buf_add(list, text);
}

static void add_component(Buf *list, Str letters, Str detail)
{
    add_listed(list, letters);
    if (detail.len > 0) {
        buf_format(list, " (" STR_FMT ")", STR_ARG(detail));
    }
}

/* From fields named after the components, each a flag or else the thing itself. */
static Str components_of_flags(Loading *loading, const FieldList *fields)
{
    Buf list = buf_new(loading->arena);

    for (int component = 0; components[component].key; component++) {
        for (size_t i = 0; i < fields->len; i++) {
            const Field *field = &fields->items[i];
            if (term_find_key(components, field->key) != component) {
                continue;
            }

            bool needed = true;
            Str detail = str_to_bool(field->text, &needed) ? (Str){0} : value_text(loading, field);
            if (needed) {
                add_component(&list, str_from(component_letters[component]), detail);
            }
        }
    }
    return buf_str(&list);
}

/* From items such as "V" or {type: M, text: a coal}. */
static Str components_of_list(Loading *loading, const FieldList *items)
{
    Buf list = buf_new(loading->arena);

    for (size_t i = 0; i < items->len; i++) {
        const Field *item = &items->items[i];
        const Field *type = value_member(item, "type");
        add_component(&list, value_text(loading, type ? type : item),
                      value_text(loading, value_member(item, "text|description")));
    }
    return buf_str(&list);
}

static Str read_components(Loading *loading)
{
    const Field *field = value_field(loading, "components");
    Str line;

    if (!field || field->shape == FIELD_MAP) {
        line = components_of_flags(loading, field ? &field->items : &loading->record->row.fields);
    } else if (field->shape == FIELD_LIST) {
        line = components_of_list(loading, &field->items);
    } else {
        line = value_text(loading, field);
    }

    Str materials = value_line(loading, "materials");
    if (materials.len == 0 || str_contains(line, STR("("))) {
        return line;
    }
    return str_format(loading->arena, STR_FMT " (" STR_FMT ")", STR_ARG(line), STR_ARG(materials));
}

static Line line_named(Str name)
{
    if (str_starts_with(name, STR("target"))) {
        return LINE_TARGETS;
    }
    return str_starts_with(name, STR("area")) ? LINE_AREA : LINE_EFFECT;
}

/* Some files list the three together, as [{name: Target, text: one creature}]. */
static void sort_out_effects(Loading *loading)
{
    const Field *field = value_field(loading, "effect");
    if (!field || field->items.len == 0 || !value_member(&field->items.items[0], "text")) {
        return;
    }

    Str *lines = loading->spell->lines;
    lines[LINE_EFFECT] = (Str){0};
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        Str name = str_lower(loading->arena, value_text(loading, value_member(item, "name")));
        lines[line_named(name)] = value_text(loading, value_member(item, "text"));
    }
}

void lines_read(Loading *loading)
{
    Str *lines = loading->spell->lines;
    for (Line line = 0; line < LINE_COUNT; line++) {
        lines[line] = line == LINE_COMPONENTS ? read_components(loading)
                                              : value_line(loading, line_headings[line].key);
    }
    sort_out_effects(loading);

    bool resisted = false;
    if (!term_among(lines[LINE_RESISTANCE], "yes|no") &&
        str_to_bool(lines[LINE_RESISTANCE], &resisted)) {
        lines[LINE_RESISTANCE] = resisted ? STR("yes") : STR("no");
    }
}
