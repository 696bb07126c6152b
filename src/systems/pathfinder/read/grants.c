/* Reads the domains, bloodlines and patrons that grant a spell. */
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

static void add_grant(SpellLoader *loader, StrList *grants, Str name, const Field *level)
{
    Str number = value_text(loader, level);
    VEC_PUSH(loader->arena, grants,
             str_format(loader->arena, STR_FMT " (" STR_FMT ")", STR_ARG(name), STR_ARG(number)));
}

/* From "Fire (3), Ash (2)", {Fire: 3}, {name: Fire, level: 3}, or a list of those. */
static void add_grants(SpellLoader *loader, StrList *grants, const Field *field)
{
    const Field *level = value_member(field, "level");

    if (level) {
        const Field *name = value_member(field, "name|domain|bloodline|patron|text");
        add_grant(loader, grants, value_text(loader, name), level);
    } else if (field->shape == FIELD_TEXT || value_member(field, "name")) {
        Str text = pf_grants_take(loader, field, value_text(loader, field));
        StrList items = str_split(loader->arena, text, ',');
        for (size_t i = 0; i < items.len; i++) {
            VEC_PUSH(loader->arena, grants, items.items[i]);
        }
    } else {
        for (size_t i = 0; i < field->items.len; i++) {
            const Field *item = &field->items.items[i];
            if (field->shape == FIELD_MAP) {
                add_grant(loader, grants, item->name, item);
            } else {
                add_grants(loader, grants, item);
            }
        }
    }
}

/* Each may come from several columns: cleric and druid domains, say. */
void pf_grants_read(SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;

    for (PfGrant grant = 0; grant < GRANT_COUNT; grant++) {
        Str key = str_from(pf_grant_keys[grant]);
        for (size_t i = 0; i < fields->len; i++) {
            if (str_eq(fields->items[i].key, key)) {
                add_grants(loader, &pf_loading(loader)->grants[grant], &fields->items[i]);
            }
        }
    }
}

static void take_labelled(SpellLoader *loader, const Field *field, const Match *label, Str text)
{
    Field value = {.text = str_trim(text), .span = field->span};
    for (PfGrant grant = 0; grant < GRANT_COUNT; grant++) {
        if (label->group[grant + 1].data) {
            add_grants(loader, &pf_loading(loader)->grants[grant], &value);
            return;
        }
    }

    Diag *diag = diag_warning(loader->diags, field->span,
                              "levels for mysteries and elemental schools are passed over");
    diag->once = true;
    diag_hint(diag, "to keep them, move them to a field of your own");
}

Str pf_grants_take(SpellLoader *loader, const Field *field, Str text)
{
    Match label;
    if (!str_contains(text, STR(";")) ||
        !scan_find(&loader->scanner, FIND_GRANT_LABEL, text, 0, &label)) {
        return text;
    }

    Str before = str_slice(text, 0, label.start);
    for (bool more = true; more;) {
        Match next;
        more = scan_find(&loader->scanner, FIND_GRANT_LABEL, text, label.end, &next);
        take_labelled(loader, field, &label,
                      str_slice(text, label.end, more ? next.start : text.len));
        label = more ? next : label;
    }
    return before;
}
