/* The parts of a profile as rich text, for formatter tags. */
#pragma once

#include "systems/inq/npc.h"

enum { WEAPON_COLUMN_CLASS = 1, WEAPON_COLUMN_PEN = 6, WEAPON_COLUMNS = 9 };

/* The headings of the weapons table, and a weapon's cells under them. A cell may be empty. */
extern const char *const inq_weapon_headings[WEAPON_COLUMNS];
void inq_weapon_cells(Arena *arena, const Labels *labels, const InqWeapon *weapon,
                      Str cells[WEAPON_COLUMNS]);

/* Whether the stat block does not give that cell, so that its value is a guess. */
bool inq_is_assumed(const InqWeapon *weapon, size_t column);

/* A weapon on one line: "Boat hook (1d10+4 R; Pen 1; Unwieldy)". */
Str inq_weapon_text(Arena *arena, const Labels *labels, const InqWeapon *weapon);

TagPrinter inq_print_stat;  /* one characteristic */
TagPrinter inq_print_bonus; /* its bonus */
TagPrinter inq_print_stats; /* the grid, with unnatural bonuses above the values */
TagPrinter inq_print_armour;
TagPrinter inq_print_weapons;
TagPrinter inq_print_rules;
TagPrinter inq_print_details;
TagPrinter inq_print_notes;
TagPrinter inq_print_assumed; /* names the values that are guesses */
