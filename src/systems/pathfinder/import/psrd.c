/* Reads the lists of effects and sections in the JSON files of the PSRD data set. */
#include "systems/pathfinder/import/import.h"
#include "systems/pathfinder/read/steps.h"

static PfLine line_named(Str name)
{
    if (str_starts_with(name, STR("target"))) {
        return LINE_TARGETS;
    }
    return str_starts_with(name, STR("area")) ? LINE_AREA : LINE_EFFECT;
}

/* The three are listed together, as [{name: Target, text: one creature}]. */
void pf_psrd_read_effects(SpellLoader *loader)
{
    const Field *field = value_field(loader, "effect");
    if (!field || field->items.len == 0 || !value_member(&field->items.items[0], "text")) {
        return;
    }

    Str *lines = pf_loading(loader)->lines;
    lines[LINE_EFFECT] = (Str){0};
    for (size_t i = 0; i < field->items.len; i++) {
        const Field *item = &field->items.items[i];
        Str name = str_lower(loader->arena, value_text(loader, value_member(item, "name")));
        lines[line_named(name)] = value_text(loader, value_member(item, "text"));
    }
}

/* A description's tables and later paragraphs are kept apart, as [{body: ...}]. */
void pf_psrd_append_sections(SpellLoader *loader, const Field *list)
{
    for (size_t i = 0; list && i < list->items.len; i++) {
        const Field *section = &list->items.items[i];
        const Field *body = value_member(section, "body|text");

        if (body) {
            node_add_copies(
                loader->arena, loader->record->text,
                markup_parse(loader->arena, body->markup, body->text, body->span, loader->diags));
        }
        pf_psrd_append_sections(loader, value_member(section, "sections"));
    }
}
