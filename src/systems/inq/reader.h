/* What the stages of reading a stat block share: the cleaned text, patterns and warnings.
 * Stages hand each other slices of the cleaned text, so any slice can be traced to its line. */
#pragma once

#include "base/map.h"
#include "model/labels.h"
#include "systems/inq/npc.h"
#include "systems/inq/patterns.h"

enum { LONGEST_LABEL = 80 };

typedef struct {
    size_t start;  /* in the cleaned text */
    size_t number; /* of the source line, counted from 0 */
    Str raw;       /* as it was written */
    Str label; /* of the field that starts here, if a table's header gave it and `text` has none */
    bool is_heading; /* in Markdown or on a wiki */
    size_t depth;    /* of a heading: 2 for "## Tactics" */
    bool is_erased;  /* wholly or in part, by inq_reader_erase */
} InqLine;

typedef struct {
    Arena *arena;
    Diags *diags;
    const Labels *labels; /* the record's, once there is one */
    Scanner scanner;
    Markup markup;
    char *bytes; /* of `text`, for erasing */
    Str text;    /* every line ends with a newline */
    VEC(InqLine) lines;
    bool has_columns; /* two, side by side; `text` has the left one first */
    Map marked;       /* from a footnote mark to the StrList of names that bear it */
    Span start;       /* of the block */
    Span elsewhere;   /* where text that is no slice of the block is from: a front matter field */
} InqReader;

/* Cleans `block`, a field of pasted text or Markdown, which may be NULL. */
InqReader inq_reader_open(Arena *arena, const Patterns *patterns, const Field *block, Span fallback,
                          Diags *diags);

size_t inq_reader_offset(const InqReader *reader, Str slice);

/* The index of the line that holds this offset, and a line's trimmed text. */
size_t inq_reader_line_at(const InqReader *reader, size_t offset);
Str inq_reader_line(const InqReader *reader, size_t index);

/* The first line after this one that is not blank; empty if there is none. */
Str inq_reader_line_after(const InqReader *reader, size_t index);

/* The label of a known field that starts this line, or that a table's header gave it; or nothing.
 */
Str inq_reader_line_label(InqReader *reader, size_t index);

/* Overwrites a slice with spaces, so that later stages pass over it. */
void inq_reader_erase(InqReader *reader, Str slice);

Span inq_reader_span(const InqReader *reader, Str slice);

/* Warns that the text is left out, unless it is only punctuation. */
void inq_reader_drop(InqReader *reader, Str slice);

/* Remembers that the entry with this name bears a footnote mark, if it does. */
void inq_reader_note_mark(InqReader *reader, Str entry, Str name);

/* The start of the text, on one line, for a message. */
Str inq_reader_excerpt(InqReader *reader, Str text);

bool inq_reader_find(InqReader *reader, InqPattern pattern, Str text, Match *match);
bool inq_reader_has(InqReader *reader, InqPattern pattern, Str text);
Str inq_reader_group(const InqReader *reader, InqPattern pattern, const Match *match,
                     const char *name);

/* Replaces every match with what its first group caught, if anything, and then `with`. */
Str inq_reader_replace(InqReader *reader, InqPattern pattern, Str text, const char *with);

/* The text on one line, with wrapped words joined. */
Str inq_tidy_prose(InqReader *reader, Str text);

/* The same without footnote marks, links, or punctuation at either end. */
Str inq_tidy_value(InqReader *reader, Str text);

/* With every dash as '-' and the times sign as 'x'. */
Str inq_tidy_signs(InqReader *reader, Str text);

/* Mends the letter case and spacing that small capitals come out in: "P O le" is "Pole". */
Str inq_tidy_name(InqReader *reader, Str text);

/* Whether the text reads as a sentence rather than as a name or a list. */
bool inq_reads_as_prose(InqReader *reader, Str text);

/* Whether a line stops so far short of `width` that the next word would have fitted easily. */
bool inq_line_has_room(Str line, Str word, size_t width);

/* The last few words. */
Str inq_text_ending(Str text);

/* The offset just past the bracket that closes the one at `open`, or STR_NOT_FOUND. */
size_t inq_bracket_end(Str text, size_t open);

/* The first of `count` groups from group 1 on that took part in a match, from 0; else `count`. */
size_t inq_match_choice(const Match *match, size_t count);

/* A number that a pattern caught; 0 for a dash or nothing. */
int inq_number_of(Str digits);

static inline bool is_opening_bracket(char c)
{
    return c == '(' || c == '[';
}

static inline bool is_closing_bracket(char c)
{
    return c == ')' || c == ']';
}
