/* Turns the stat block in a note, such as "**Range** touch", into fields. Private to spells/. */
#pragma once

#include "spells/note_entries.h"

/* The row, with the title and stat block in its body as fields, and only the description left as
 * its body. Fields of the front matter win. `entry` is NULL if the body has no stat block. */
Row labelled_lines_read(NoteScan *scan, const Row *row, const NoteEntry *entry);
