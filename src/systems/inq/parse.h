/* The third stage: each field's text to its values. A function that returns a Str gives back the
 * text that follows the field and is no part of it. */
#pragma once

#include "systems/inq/labels.h"

/* Cuts a list at the separators that lie outside brackets. The entries are slices of `text`. */
Str entries_split(Reader *reader, Str text, StrList *entries);

/* An entry without the "and" or "or" that joins it to the one before. */
Str entry_without_conjunction(Reader *reader, Str entry);

Str parse_list(Reader *reader, const Section *section, Npc *npc);
Str parse_weapons(Reader *reader, Str text, Npc *npc);
Str parse_panel_weapon(Reader *reader, const Section *section, Npc *npc);
Str parse_armour(Reader *reader, const Section *section, Npc *npc);
Str parse_movement(Reader *reader, const Section *section, Npc *npc);

/* Reads the first line as a number, perhaps with a remark. `shown` gets both, and may be NULL. */
Str parse_number(Reader *reader, const Section *section, int *number, Str *shown);
Str parse_detail(Reader *reader, const Section *section, Npc *npc);

/* Fills in a weapon from a tidied note such as "30m; S/2/-; 1d10+4 I; Pen 2; Reliable". */
void parse_weapon_note(Reader *reader, Str text, bool in_panel, Span span, Weapon *weapon);
