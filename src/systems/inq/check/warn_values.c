/* Warns about an NPC's implausible values, such as a characteristic far above 100. */
#include "systems/inq/check/warn_values.h"

#include "systems/inq/fields/glossary.h"

enum { MOST_STAT = 100, MOST_WOUNDS = 999, MOST_ARMOUR = 50, MOST_PENETRATION = 40 };

typedef struct {
    InqReader *reader;
    Span span;
} Place;

static void question(Place place, Str what, int value)
{
    Diag *diag = diag_warning(place.reader->diags, place.span,
                              "read " STR_FMT " as %d, which is unlikely", STR_ARG(what), value);
    diag_hint(diag, "check for a footnote mark, a bonus or a page number that ran into it");
}

static void check_limits(Place place, const InqNpc *npc)
{
    Arena *arena = place.reader->arena;
    for (InqStat stat = 0; stat < STAT_INF; stat++) {
        if (npc->stats[stat] > MOST_STAT) {
            question(place, str_from(inq_npc_stats[stat].label), npc->stats[stat]);
        }
    }
    if (npc->wounds > MOST_WOUNDS) {
        question(place, STR("Wounds"), npc->wounds);
    }
    for (InqLocation at = 0; at < LOCATION_COUNT; at++) {
        if (npc->armour[at] > MOST_ARMOUR) {
            question(place, str_format(arena, "%s armour", inq_npc_locations[at].label),
                     npc->armour[at]);
        }
    }
    for (size_t i = 0; i < npc->weapons.len; i++) {
        const InqWeapon *weapon = &npc->weapons.items[i];
        if (weapon->penetration > MOST_PENETRATION) {
            Str name = inq_reader_excerpt(place.reader, weapon->name);
            question(place, str_format(arena, "the Pen of '" STR_FMT "'", STR_ARG(name)),
                     weapon->penetration);
        }
    }
}

/* Each pace is at least the one before, and nowhere near ten times it. */
static void check_paces(Place place, const InqNpc *npc)
{
    enum { MOST_TIMES = 6 };
    for (InqPace pace = PACE_FULL; pace < PACE_COUNT; pace++) {
        int before = npc->movement[pace - 1];
        int move = npc->movement[pace];
        if (before > 0 && move > 0 && (move < before || move > MOST_TIMES * before)) {
            question(place,
                     str_format(place.reader->arena, "the %s move", inq_npc_paces[pace].label),
                     move);
        }
    }
}

/* These count only as talents or traits. */
static void check_rules(Place place, const InqNpc *npc)
{
    static const char *const adjusting[] = {
        "Unnatural Strength", "Unnatural Toughness",  "Unnatural Agility",
        "Crushing Blow",      "Touched by the Fates", "Mighty Shot",
    };
    for (size_t i = 0; i < COUNT_OF(adjusting); i++) {
        Str name = str_from(adjusting[i]);
        bool is_rule = false;
        for (size_t j = 0; j < npc->rules.len; j++) {
            is_rule |= inq_glossary_spelt(npc->rules.items[j].name, name) > 0;
        }
        if (is_rule && !inq_npc_ability(npc, adjusting[i])) {
            Diag *diag =
                diag_warning(place.reader->diags, place.span,
                             "%s is only a special rule, so it changes no value", adjusting[i]);
            diag_hint(diag, "list it under Talents or Traits too");
        }
    }
}

void inq_warn_values(InqReader *reader, const InqNpc *npc, Span span)
{
    Place place = {reader, span};
    check_limits(place, npc);
    check_paces(place, npc);
    check_rules(place, npc);
}
