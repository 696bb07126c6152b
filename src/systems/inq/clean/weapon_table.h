/* A table of weapons, with bars or tabs between its cells, rewritten as the usual list. */
#pragma once

#include "systems/inq/reader.h"

/* The word that each column's cells need before them in a profile. Empty outside a table. */
typedef VEC(const char *) InqWeaponColumns;

/* The columns, if this line is the header of such a table. */
InqWeaponColumns inq_weapon_table_header(InqReader *reader, Str line);

/* "Knife (Damage 1d5+3 R, Pen 2)."; empty if the line is no row of the table. */
Str inq_weapon_table_row(InqReader *reader, InqWeaponColumns columns, Str line);
