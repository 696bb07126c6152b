/* The state of turning one row into a spell, which the shared steps and a game's own both take. */
#pragma once

#include "base/pattern.h"
#include "model/record.h"
#include "spells/note_layout.h"

typedef struct {
    Arena *arena;
    Arena *scratch; /* freed once the spell is loaded */
    Diags *diags;
    Record *record;          /* its `data` is the game's own spell */
    Scanner scanner;         /* of the game's patterns */
    const NoteReader *notes; /* has the game's labels, for the audit */
} SpellLoader;
