/* Reads the lines of a spell's stat block as text, whatever shape the file gave them. */
#include "systems/pathfinder/import/import.h"
#include "systems/pathfinder/read/steps.h"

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
static Str components_of_flags(SpellLoader *loader, const FieldList *fields)
{
    Buf list = buf_new(loader->arena);

    for (int component = 0; pf_components[component].key; component++) {
        for (size_t i = 0; i < fields->len; i++) {
            const Field *field = &fields->items[i];
            if (term_find_key(pf_components, field->key) != component) {
                continue;
            }

            bool needed = true;
            int code = 0;
            Str letters = str_from(pf_component_letters[component]);
            bool is_flag = field_to_bool(field, &needed) || str_to_int(field->text, &code) ||
                           str_eq_nocase(field->text, letters);
            Str detail = is_flag ? (Str){0} : value_text(loader, field);
            if (needed) {
                add_component(&list, letters, detail);
            }
        }
    }
    return buf_str(&list);
}

/* From items such as "V" or {type: M, text: a coal}. */
static Str components_of_list(SpellLoader *loader, const FieldList *items)
{
    Buf list = buf_new(loader->arena);

    for (size_t i = 0; i < items->len; i++) {
        const Field *item = &items->items[i];
        const Field *type = value_member(item, "type");
        add_component(&list, value_text(loader, type ? type : item),
                      value_text(loader, value_member(item, "text|description")));
    }
    return buf_str(&list);
}

static Str read_components(SpellLoader *loader)
{
    const Field *field = value_field(loader, "components");
    Str line;

    if (!field || (field->shape == FIELD_MAP && !value_member(field, "text|raw"))) {
        line = components_of_flags(loader, field ? &field->items : &loader->record->row.fields);
    } else if (field->shape == FIELD_LIST) {
        line = components_of_list(loader, &field->items);
    } else {
        line = value_text(loader, field);
    }

    const Field *listed = value_field(loader, "materials");
    bool is_map = listed && listed->shape == FIELD_MAP;
    Str materials = value_text(loader, is_map ? value_member(listed, "value|focus") : listed);
    if (materials.len == 0 || str_contains(line, STR("("))) {
        return line;
    }
    return str_format(loader->arena, STR_FMT " (" STR_FMT ")", STR_ARG(line), STR_ARG(materials));
}

void pf_lines_read(SpellLoader *loader)
{
    Str *lines = pf_loading(loader)->lines;
    for (PfLine line = 0; line < LINE_COUNT; line++) {
        lines[line] = line == LINE_COMPONENTS ? read_components(loader)
                                              : value_line(loader, pf_line_keys[line]);
    }
    pf_psrd_read_effects(loader);

    bool resisted = false;
    if (!term_among(lines[LINE_RESISTANCE], "yes|no") &&
        str_to_bool(lines[LINE_RESISTANCE], &resisted)) {
        lines[LINE_RESISTANCE] = resisted ? STR("yes") : STR("no");
    }
}
