/* Takes hidden parts out of a field's text, and puts passages back with marks. Private to secrets/.
 */
#pragma once

#include "secrets/scan.h"

/* A passage that was taken out. */
typedef struct {
    Hidden hidden;
    Str removed; /* all that went: whole lines, if nothing else stood on them */
    Str before;  /* what of that stood around the passage */
    Str after;

    Field from;    /* its field, as it is without its passages */
    size_t offset; /* its place in that text */
    size_t line;   /* and in the file */
    size_t column; /* in bytes, from 0 */
    bool is_placed;
} Passage;

typedef VEC(Passage) Passages;

/* Leaves the field's text as if the parts had never been typed, but for blank lines that keep later
 * paragraphs at their line numbers. Appends the parts to `passages`, unless that is NULL. */
void cut_hidden(Arena *arena, Field *field, HiddenList parts, Passages *passages);

/* Puts back those of the passages that came from this text, of which the field may now hold only
 * some lines, and marks them as placed. */
void cut_restore(Arena *arena, Field *field, Passage *passages, size_t count);

/* The passage as a text of its own. */
Field cut_alone(Arena *arena, const Passage *passage);

size_t cut_count_lines(Str text);
