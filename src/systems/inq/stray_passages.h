/* A book may print the descriptions of two NPCs, and then both of their stat blocks. This gives
 * each such passage to the NPC that its heading names. */
#pragma once

#include "systems/inq/reader.h"

/* Where one NPC starts, in a file that may hold several. */
typedef struct {
    const InqLine *line; /* NULL if it starts with the file */
    size_t title;        /* the line of its title, or else of its characteristics */
    size_t depth;        /* of the heading that it starts with; 0 if it has none */
    Str name;
    Str description; /* its passages that stood among another NPC's text */
    Span description_span;
} InqBlockStart;

typedef VEC(InqBlockStart) InqBlockStarts;

/* Fills in each `description`. Returns a copy of `body`, the text that the reader was opened on,
 * with spaces where those passages were. One that cannot be moved gets a warning. */
Str inq_move_stray_passages(InqReader *reader, Str body, InqBlockStarts starts);
