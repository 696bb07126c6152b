/* Turns the stat block at the top of a note, such as "**Range** touch", into fields. */
#pragma once

#include "spells/note_layout.h"

/* The row, with the title and stat block that open its body as fields, and only the description
 * left as its body. Fields of the front matter win. `scanner` has the reader's patterns. */
Row labelled_lines_read(Arena *arena, const NoteReader *notes, Scanner *scanner, const Row *row);
