/* Reads the domains, bloodlines and patrons that grant a spell. */
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"

const Heading grant_headings[GRANT_COUNT] = {
    [GRANT_DOMAINS] = {"domains", "Domains"},
    [GRANT_BLOODLINES] = {"bloodlines", "Bloodlines"},
    [GRANT_PATRONS] = {"patrons", "Patrons"},
};

static void add_grant(Loading *loading, StrList *grants, Str name, const Field *level)
{
    Str number = value_text(loading, level);
    VEC_PUSH(loading->arena, grants,
             str_format(loading->arena, STR_FMT " (" STR_FMT ")", STR_ARG(name), STR_ARG(number)));
}

/* From "Fire (3), Ash (2)", {Fire: 3}, {name: Fire, level: 3}, or a list of those. */
static void add_grants(Loading *loading, StrList *grants, const Field *field)
{
    const Field *level = value_member(field, "level");

    if (level) {
        const Field *name = value_member(field, "name|domain|bloodline|patron|text");
        add_grant(loading, grants, value_text(loading, name), level);
    } else if (field->shape == FIELD_TEXT || value_member(field, "name")) {
        Str text = grants_take(loading, field, value_text(loading, field));
        StrList items = str_split(loading->arena, text, ',');
        for (size_t i = 0; i < items.len; i++) {
            VEC_PUSH(loading->arena, grants, items.items[i]);
        }
    } else {
        for (size_t i = 0; i < field->items.len; i++) {
            const Field *item = &field->items.items[i];
            if (field->shape == FIELD_MAP) {
                add_grant(loading, grants, item->name, item);
            } else {
                add_grants(loading, grants, item);
            }
        }
    }
}

/* Each may come from several columns: cleric and druid domains, say. */
void grants_read(Loading *loading)
{
    const FieldList *fields = &loading->record->row.fields;

    for (Grant grant = 0; grant < GRANT_COUNT; grant++) {
        Str key = str_from(grant_headings[grant].key);
        for (size_t i = 0; i < fields->len; i++) {
            if (str_eq(fields->items[i].key, key)) {
                add_grants(loading, &loading->spell->grants[grant], &fields->items[i]);
            }
        }
    }
}

static void take_labelled(Loading *loading, const Field *field, const Match *label, Str text)
{
    Field value = {.text = str_trim(text), .span = field->span};
    for (Grant grant = 0; grant < GRANT_COUNT; grant++) {
        if (label->group[grant + 1].data) {
            add_grants(loading, &loading->spell->grants[grant], &value);
            return;
        }
    }

    Diag *diag = diag_warning(loading->diags, field->span,
                              "levels for mysteries and elemental schools are passed over");
    diag->once = true;
    diag_hint(diag, "to keep them, move them to a field of your own");
}

Str grants_take(Loading *loading, const Field *field, Str text)
{
    Match label;
    if (!str_contains(text, STR(";")) ||
        !scan_find(&loading->scanner, FIND_GRANT_LABEL, text, 0, &label)) {
        return text;
    }

    Str before = str_slice(text, 0, label.start);
    for (bool more = true; more;) {
        Match next;
        more = scan_find(&loading->scanner, FIND_GRANT_LABEL, text, label.end, &next);
        take_labelled(loading, field, &label,
                      str_slice(text, label.end, more ? next.start : text.len));
        label = more ? next : label;
    }
    return before;
}
