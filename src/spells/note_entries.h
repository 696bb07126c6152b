/* Finds the stat blocks in a note, and the title of each. Private to spells/. */
#pragma once

#include "spells/note_line.h"

/* Its strings are slices of the note's body. */
typedef struct {
    Str text;  /* from its title to the end of its description */
    Span span; /* of its first line */
    Str title; /* the line; or empty */
    Str block; /* the line that shows the stat block to have started */
    bool is_under_prose;
} NoteEntry;

typedef VEC(NoteEntry) NoteEntries;

/* Every entry, or with `only_first`, one that opens the note. Only the first may lack a title: a
 * later block that has none stays in the entry above it. */
NoteEntries note_entries_find(NoteScan *scan, const Field *body, bool only_first);
