/* How one game's stat blocks are written in Markdown notes: a table of labels and a few patterns.
 */
#pragma once

#include "base/pattern.h"
#include "read/row.h"

typedef struct {
    const char *key;     /* of the field that its value becomes */
    const char *pattern; /* of its words, with no capturing group: "cast(?:ing)? time" */
} NoteLabel;

typedef struct {
    /* Ends with a NULL key. Where two match at one place, the earlier wins. */
    const NoteLabel *labels;

    /* Matches the line that shows a stat block to be starting. Its first group catches a line that
     * shows it only if no prose came before, and its second one that may stand above a block but
     * shows nothing. */
    Pattern opening;

    /* The regular expression of a line that gives the school with no label; or NULL. */
    const char *type_line;

    /* Asked about a note that has no school and no level. If it is another game's spell, this
     * reports that and returns true. May be NULL. */
    bool (*refuse_other_game)(const void *rules, const Field *body, Diags *diags);
} NoteLayout;

/* A layout, compiled. Threads can share it. */
typedef struct {
    const NoteLayout *layout;
    const Patterns *patterns;
} NoteReader;

/* The numbers of a NoteReader's patterns. Each of the layout's labels follows, in order. */
enum {
    NOTE_OPENING,
    NOTE_TYPE_LINE,
    NOTE_TAG_LINE,
    NOTE_SHAPE,
    NOTE_SENTENCE,
    NOTE_FULL_STOP,
    NOTE_UNFINISHED,
    NOTE_DESCRIPTION_LABEL,
    NOTE_RESTATED_TAIL,
    NOTE_PROGRAM_WORD,
    NOTE_TYPE_WORD,
    NOTE_TIME_WORD,
    NOTE_LABEL_IN_PROSE,
    NOTE_STRAY_LABEL,
    NOTE_OPENING_LABEL,
    NOTE_ANY_LABEL,
    NOTE_FIRST_LABEL
};

const NoteReader *note_reader_new(Arena *arena, const NoteLayout *layout);
