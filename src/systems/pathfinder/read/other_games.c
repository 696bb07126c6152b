/* Notices spells of other games by their values, since their files may have the same columns as
 * Pathfinder's. The fields that only another game has are in ../fields.c. */
#include "base/unicode.h"
#include "read/read.h"
#include "systems/pathfinder/patterns.h"
#include "systems/pathfinder/read/steps.h"

enum { OPENING_SIZE = 1000 };

#define FIFTH_EDITION "D&D 5th edition"
#define SECOND_EDITION "Pathfinder 2nd edition"

static void report_game(Diags *diags, Span span, const char *game)
{
    Diag *diag =
        diag_error(diags, span, "this file seems to be for %s, not Pathfinder 1st edition", game);
    diag->once = true;
    if (strcmp(game, FIFTH_EDITION) == 0) {
        read_hint_setting(diag, "to read it as that game,", "game", STR("dnd5e"));
        return;
    }
    diag_hint(diag, "a Pathfinder spell has a level for each class, such as 'wizard 3', and a "
                    "casting time such as '1 standard action'");
}

static bool has_class_levels(SpellLoader *loader)
{
    const FieldList *fields = &loader->record->row.fields;
    for (size_t i = 0; i < fields->len; i++) {
        if (str_is(fields->items[i].key, "level") &&
            scan_has(&loader->scanner, FIND_NAME_AND_LEVEL,
                     field_text(loader->arena, &fields->items[i]))) {
            return true;
        }
    }
    return false;
}

/* The field that gives the game away, or NULL. */
static const Field *fifth_edition_sign(SpellLoader *loader)
{
    const Field *time = value_field(loader, "casting_time");
    time = time ? time : value_member(value_field(loader, "activation"), "type");
    if (scan_has(&loader->scanner, FIND_FIFTH_EDITION_TIME, value_text(loader, time))) {
        return time;
    }
    return value_field(loader, "ritual") ? value_field(loader, "concentration") : NULL;
}

bool pf_refuse_other_game(SpellLoader *loader)
{
    const Field *traditions = value_member(value_field(loader, "traits"), "traditions");
    if (traditions) {
        report_game(loader->diags, traditions->span, SECOND_EDITION);
        return true;
    }
    if (value_field(loader, "spell_resistance")) {
        return false;
    }

    const Field *sign = fifth_edition_sign(loader);
    if (!sign || has_class_levels(loader)) {
        return false;
    }

    report_game(loader->diags, sign->span, FIFTH_EDITION);
    return true;
}

bool pf_refuse_other_game_note(const void *rules, const Field *body, Diags *diags)
{
    const PfRules *own = rules;
    Scanner scanner = {.patterns = own->patterns, .diags = diags, .span = body->span};
    Match match;
    if (!scan_find(&scanner, FIND_OTHER_GAME, unicode_truncate(body->text, OPENING_SIZE), 0,
                   &match)) {
        return false;
    }

    report_game(diags, body->span, match.group[1].data ? SECOND_EDITION : FIFTH_EDITION);
    return true;
}
