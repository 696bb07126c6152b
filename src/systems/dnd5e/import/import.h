/* The importers of other programs' formats. Fight Club, 5e-bits and open5e need none, since the
 * table of fields covers them. */
#pragma once

#include "read/import.h"

extern const Importer dnd_fivetools_spell;
extern const Importer dnd_fivetools_classes;
extern const Importer dnd_foundry;
extern const Importer dnd_hardcodex;

/* 5etools' nested entries, or one string with its tags, as HTML. The field may be NULL. */
Str dnd_fivetools_html(Arena *arena, const Field *entries);

/* "1 minute" or "10 minutes", from a number and a singular unit. */
Str dnd_amount_text(Arena *arena, Str number, Str unit);
