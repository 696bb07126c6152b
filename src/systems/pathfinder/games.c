/* Notices spells of D&D 5th edition, whose files may have the same columns as Pathfinder's.
 * The fields that only another game has are in fields.c. */
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"

static bool has_class_levels(Loading *loading)
{
    const FieldList *fields = &loading->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        if (str_is(fields->items[i].key, "level") &&
            scan_has(&loading->scanner, FIND_NAME_AND_LEVEL,
                     field_text(loading->arena, &fields->items[i]))) {
            return true;
        }
    }
    return false;
}

/* The field that gives the game away, or NULL. */
static const Field *fifth_edition_sign(Loading *loading)
{
    const Field *time = value_field(loading, "casting_time");
    if (scan_has(&loading->scanner, FIND_FIFTH_EDITION_TIME, value_text(loading, time))) {
        return time;
    }
    return value_field(loading, "ritual") ? value_field(loading, "concentration") : NULL;
}

bool games_refuse_other(Loading *loading)
{
    if (value_field(loading, "spell_resistance")) {
        return false;
    }

    const Field *sign = fifth_edition_sign(loading);
    if (!sign || has_class_levels(loading)) {
        return false;
    }

    Diag *diag = diag_error(loading->diags, value_oddity_span(sign),
                            "this file seems to be for D&D 5th edition, not Pathfinder");
    diag_hint(diag, "a Pathfinder spell has a level for each class, such as 'wizard 3', and a "
                    "casting time such as '1 standard action'");
    return true;
}
