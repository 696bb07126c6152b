/* The last stage: what follows from the values that were read. */
#pragma once

#include "systems/inq/grid.h"

/* Sets the unnatural characteristics from the printed bonuses, or else from the traits.
 * `total_tb` helps to place a bonus, and may be NPC_ABSENT. */
void adjust_unnatural(Reader *reader, BonusList bonuses, int total_tb, Npc *npc);

/* Warns if a printed Total TB is not the Toughness bonus. */
void check_total_tb(Reader *reader, int total_tb, Span span, const Npc *npc);

/* Takes what the wielder adds off each weapon's listed damage. */
void adjust_damage(Reader *reader, Npc *npc);

/* Sets Fatigue and Fate, unless they were given. */
void adjust_fatigue_and_fate(Reader *reader, Npc *npc);
