/* The parts of a profile as rich text, for formatter tags. */
#pragma once

#include "systems/inq/npc.h"

enum { WEAPON_COLUMNS = 9 };

/* The headings of the weapons table, and a weapon's cells under them. A cell may be empty. */
extern const char *const weapon_headings[WEAPON_COLUMNS];
void weapon_cells(Arena *arena, const Weapon *weapon, Str cells[WEAPON_COLUMNS]);

/* A weapon on one line: "Boat hook (1d10+4 R; Pen 1; Unwieldy)". */
Str weapon_text(Arena *arena, const Weapon *weapon);

TagPrinter npc_print_stat;  /* one characteristic */
TagPrinter npc_print_bonus; /* its bonus */
TagPrinter npc_print_stats; /* the grid, with unnatural bonuses above the values */
TagPrinter npc_print_armour;
TagPrinter npc_print_weapons;
TagPrinter npc_print_rules;
TagPrinter npc_print_details;
TagPrinter npc_print_notes;
