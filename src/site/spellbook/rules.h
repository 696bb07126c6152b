/* Each game's slots and DCs as tables, so that the browser needs to know no game's rules. */
#pragma once

#include "model/system.h"

/* GameRules in assets/spellbook/types.d.ts. The game must have `casting->classes_json`. */
Json *book_rules_json(Arena *arena, const System *game);
