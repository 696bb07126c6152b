/* The third stage: each field's text to its values. A function that returns a Str gives back the
 * text that follows the field and is no part of it. */
#pragma once

#include "systems/inq/sections/section.h"

/* Cuts a list at the separators that lie outside brackets. The entries are slices of `text`. */
Str inq_entries_split(InqReader *reader, Str text, StrList *entries);

/* An entry without the "and" or "or" that joins it to the one before. */
Str inq_entry_without_conjunction(InqReader *reader, Str entry);

Str inq_parse_list(InqReader *reader, const InqSection *section, InqNpc *npc);
Str inq_parse_weapons(InqReader *reader, Str text, InqNpc *npc);
Str inq_parse_panel_weapon(InqReader *reader, const InqSection *section, InqNpc *npc);
Str inq_parse_armour(InqReader *reader, const InqSection *section, InqNpc *npc);
Str inq_parse_movement(InqReader *reader, const InqSection *section, InqNpc *npc);

/* Reads the first line as a number, perhaps with a remark. `shown` gets both, and may be NULL. */
Str inq_parse_number(InqReader *reader, const InqSection *section, int *number, Str *shown);
Str inq_parse_detail(InqReader *reader, const InqSection *section, InqNpc *npc);

/* Keeps what stands in brackets in a field's label: "Psychic Powers (Psy Rating 4):". */
void inq_parse_label_remark(InqReader *reader, const InqSection *section, InqNpc *npc);

/* Fills in a weapon from a tidied note such as "30m; S/2/-; 1d10+4 I; Pen 2; Reliable". */
void inq_parse_weapon_note(InqReader *reader, Str text, bool in_panel, Span span,
                           InqWeapon *weapon);
