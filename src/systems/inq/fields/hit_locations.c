/* Reads armour from a boxed panel, which prints each location's armour beside a total that includes
 * the Toughness bonus. */
#include "systems/inq/fields/hit_locations.h"

enum { GROUP_FIRST = LOCATION_COUNT + 1, GROUP_SECOND };

InqHitLocations inq_hit_locations_take(InqReader *reader)
{
    Match match;
    if (!inq_reader_find(reader, P_HIT_LOCATIONS, reader->text, &match)) {
        return (InqHitLocations){0};
    }

    InqHitLocations found = {.text = str_copy(reader->arena, match.group[0]),
                             .span = inq_reader_span(reader, match.group[0])};
    inq_reader_erase(reader, match.group[0]);
    return found;
}

/* The smaller of two numbers. One alone is taken for the total, unless it is too small. */
static int points_of(const Match *match, int toughness)
{
    int first = inq_number_of(match->group[GROUP_FIRST]);
    if (!match->group[GROUP_SECOND].data) {
        return first >= toughness ? first - toughness : first;
    }
    int second = inq_number_of(match->group[GROUP_SECOND]);
    return first < second ? first : second;
}

static Str armour_text(Arena *arena, const Labels *labels, const InqNpc *npc)
{
    Buf text = buf_new(arena);
    for (InqLocation at = 0; at < LOCATION_COUNT; at++) {
        Str location = inq_label(labels, inq_npc_locations[at].key);
        buf_format(&text, "%s" STR_FMT " %d", at ? ", " : "", STR_ARG(location), npc->armour[at]);
    }
    return buf_str(&text);
}

void inq_hit_locations_read(InqReader *reader, InqHitLocations locations, InqNpc *npc)
{
    int toughness = npc->stats[STAT_T] == NPC_ABSENT ? 0 : inq_npc_bonus(npc, STAT_T);
    bool is_guess = false;
    Match match = {0};

    while (scan_next(&reader->scanner, P_HIT_LOCATION, locations.text, &match)) {
        InqLocation at = (InqLocation)inq_match_choice(&match, LOCATION_COUNT);
        int points = points_of(&match, toughness);
        is_guess |= !match.group[GROUP_SECOND].data;

        if (npc->armour[at] == NPC_ABSENT) {
            npc->armour[at] = points;
        } else if (npc->armour[at] != points) {
            diag_warning(reader->diags, locations.span, "Armour gives '%s' twice; kept %d, not %d",
                         inq_npc_locations[at].label, npc->armour[at], points);
        }
    }

    npc->armour_text = armour_text(reader->arena, reader->labels, npc);
    if (is_guess) {
        Diag *diag = diag_warning(reader->diags, locations.span,
                                  "each hit location has one number, so guessed Armour of " STR_FMT,
                                  STR_ARG(npc->armour_text));
        diag_hint(diag, "to settle it, add a line such as 'Armour: Head 0, Arms 2, Body 3'");
    }
}
