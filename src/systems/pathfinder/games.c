/* Notices spells of other games by their values, since their files may have the same columns as
 * Pathfinder's. The fields that only another game has are in fields.c. */
#include "base/unicode.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/values.h"

enum { OPENING_SIZE = 1000 };

#define FIFTH_EDITION "D&D 5th edition"
#define SECOND_EDITION "Pathfinder 2nd edition"

static void report_game(Diags *diags, Span span, const char *game)
{
    Diag *diag =
        diag_error(diags, span, "this file seems to be for %s, not Pathfinder 1st edition", game);
    diag->once = true;
    diag_hint(diag, "a Pathfinder spell has a level for each class, such as 'wizard 3', and a "
                    "casting time such as '1 standard action'");
}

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
    time = time ? time : value_member(value_field(loading, "activation"), "type");
    if (scan_has(&loading->scanner, FIND_FIFTH_EDITION_TIME, value_text(loading, time))) {
        return time;
    }
    return value_field(loading, "ritual") ? value_field(loading, "concentration") : NULL;
}

bool games_refuse_other(Loading *loading)
{
    const Field *traditions = value_member(value_field(loading, "traits"), "traditions");
    if (traditions) {
        report_game(loading->diags, traditions->span, SECOND_EDITION);
        return true;
    }
    if (value_field(loading, "spell_resistance")) {
        return false;
    }

    const Field *sign = fifth_edition_sign(loading);
    if (!sign || has_class_levels(loading)) {
        return false;
    }

    report_game(loading->diags, sign->span, FIFTH_EDITION);
    return true;
}

bool games_refuse_note(Scanner *scanner, const Field *body)
{
    Match match;
    if (!scan_find(scanner, FIND_OTHER_GAME, unicode_truncate(body->text, OPENING_SIZE), 0,
                   &match)) {
        return false;
    }

    report_game(scanner->diags, body->span, match.group[1].data ? SECOND_EDITION : FIFTH_EDITION);
    return true;
}
