/* Turns a Markdown note into a row for each spell in it. */
#pragma once

#include "spells/note_layout.h"

/* What a game's `split` does. A row from another format passes through. `rules` are handed to the
 * layout's `refuse_other_game`. */
RowList split_note(Arena *arena, const NoteReader *notes, const void *rules, const Row *row,
                   Diags *diags);
