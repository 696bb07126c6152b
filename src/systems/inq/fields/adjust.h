/* The last stage: what follows from the values that were read. */
#pragma once

#include "systems/inq/grid/grid.h"

/* Sets the unnatural characteristics from the printed bonuses, or else from the traits.
 * `total_tb` helps to place a bonus, and may be NPC_ABSENT. */
void inq_adjust_unnatural(InqReader *reader, InqBonusList bonuses, int total_tb, InqNpc *npc);

/* Warns if a printed Total TB is not the Toughness bonus. */
void inq_check_total_tb(InqReader *reader, int total_tb, Span span, const InqNpc *npc);

/* Takes what the wielder adds off each weapon's listed damage. */
void inq_adjust_damage(InqReader *reader, InqNpc *npc);

/* Sets Fatigue and Fate, unless they were given. */
void inq_adjust_fatigue_and_fate(InqReader *reader, InqNpc *npc);
