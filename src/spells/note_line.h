/* Says what part a line of a note can play in a stat block. Private to spells/. */
#pragma once

#include "spells/note_layout.h"

/* The last four can be a title, and each is surer to be one than the one before. */
typedef enum {
    NOTE_LINE_BLANK,
    NOTE_LINE_RULE,        /* marks alone: a rule, a fence, or the line under a table's header */
    NOTE_LINE_FRAME,       /* "CASTING", or the top of a callout or table */
    NOTE_LINE_DESCRIPTION, /* the heading over the description */
    NOTE_LINE_TAGS,        /* "#spell #ashen-coast" */
    NOTE_LINE_LABELLED,    /* opens with one of the game's labels */
    NOTE_LINE_TYPE,        /* gives the school with no label */
    NOTE_LINE_ASIDE,       /* opens with another label, or is a picture */
    NOTE_LINE_PROSE,
    NOTE_LINE_SHORT, /* a few words that are no sentence */
    NOTE_LINE_BOLD,
    NOTE_LINE_HEADING,
} NoteLineKind;

typedef struct {
    NoteLineKind kind;
    Str written;
    Str text;    /* from line_without_links; empty for long prose */
    Match label; /* of a labelled line, in `text` */
} NoteLine;

/* One thread's use of a NoteReader on one note. */
typedef struct {
    Arena *arena;
    Arena *scratch; /* freed once the note is read */
    const NoteLayout *layout;
    Scanner scanner;

    /* The first line that was classified, and the text that it starts. Several steps begin there.
     */
    NoteLine first_line;
    Str first_text;
} NoteScan;

/* Takes the next line off `rest`. False once that is empty. */
bool note_line_next(NoteScan *scan, Str *rest, NoteLine *line);

/* The next line that is not blank and frames nothing. Its kind is blank if there is none nearby. */
NoteLine note_line_ahead(NoteScan *scan, Str rest);

/* Finds a label in a line's text, from byte `from` on. */
bool note_label_find(NoteScan *scan, Str text, size_t from, Match *label);

/* The label's place in the layout's table. */
size_t note_label_number(NoteScan *scan, Str text, const Match *label);

/* Whether bold or a colon shows it to be a label, and not only its words. */
bool note_label_is_marked(const Match *label);
