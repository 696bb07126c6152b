/* What the stages of reading a stat block share: the cleaned text, patterns and warnings.
 * Stages hand each other slices of the cleaned text, so any slice can be traced to its line. */
#pragma once

#include "base/map.h"
#include "systems/inq/npc.h"
#include "systems/inq/patterns.h"

enum { LONGEST_LABEL = 80 };

typedef struct {
    size_t start;    /* in the cleaned text */
    size_t number;   /* of the source line, counted from 0 */
    Str raw;         /* as it was written */
    bool is_heading; /* in Markdown or on a wiki */
    bool is_erased;  /* wholly or in part, by reader_erase */
} Line;

typedef struct {
    Arena *arena;
    Diags *diags;
    Scanner scanner;
    Markup markup;
    char *bytes; /* of `text`, for erasing */
    Str text;    /* every line ends with a newline */
    VEC(Line) lines;
    bool has_columns; /* two, side by side; `text` has the left one first */
    Map marked;       /* from a footnote mark to the StrList of names that bear it */
    Span start;       /* of the block */
    Span elsewhere;   /* where text that is no slice of the block is from: a front matter field */
} Reader;

/* Cleans `block`, a field of pasted text or Markdown, which may be NULL. */
Reader reader_open(Arena *arena, const Patterns *patterns, const Field *block, Span fallback,
                   Diags *diags);

size_t reader_offset(const Reader *reader, Str slice);

/* The index of the line that holds this offset, and a line's trimmed text. */
size_t reader_line_at(const Reader *reader, size_t offset);
Str reader_line(const Reader *reader, size_t index);

/* The first line after this one that is not blank; empty if there is none. */
Str reader_line_after(const Reader *reader, size_t index);

/* Overwrites a slice with spaces, so that later stages pass over it. */
void reader_erase(Reader *reader, Str slice);

Span reader_span(const Reader *reader, Str slice);

/* Warns that the text is left out, unless it is only punctuation. */
void reader_drop(Reader *reader, Str slice);

/* Remembers that the entry with this name bears a footnote mark, if it does. */
void reader_note_mark(Reader *reader, Str entry, Str name);

/* The start of the text, on one line, for a message. */
Str reader_excerpt(Reader *reader, Str text);

bool reader_find(Reader *reader, InqPattern pattern, Str text, Match *match);
bool reader_has(Reader *reader, InqPattern pattern, Str text);
Str reader_group(const Reader *reader, InqPattern pattern, const Match *match, const char *name);

/* Replaces every match with what its first group caught, if anything, and then `with`. */
Str reader_replace(Reader *reader, InqPattern pattern, Str text, const char *with);

/* The text on one line, with wrapped words joined. */
Str tidy_prose(Reader *reader, Str text);

/* The same without footnote marks, links, or punctuation at either end. */
Str tidy_value(Reader *reader, Str text);

/* With every dash as '-' and the times sign as 'x'. */
Str tidy_signs(Reader *reader, Str text);

/* Mends the letter case and spacing that small capitals come out in: "P O le" is "Pole". */
Str tidy_name(Reader *reader, Str text);

/* Whether the text reads as a sentence rather than as a name or a list. */
bool reads_as_prose(Reader *reader, Str text);

/* Whether a line stops so far short of `width` that the next word would have fitted easily. */
bool line_has_room(Str line, Str word, size_t width);

/* The last few words. */
Str text_ending(Str text);

/* The offset just past the bracket that closes the one at `open`, or STR_NOT_FOUND. */
size_t bracket_end(Str text, size_t open);

/* The first of `count` groups from group 1 on that took part in a match, from 0; else `count`. */
size_t match_choice(const Match *match, size_t count);

/* A number that a pattern caught; 0 for a dash or nothing. */
int number_of(Str digits);

static inline bool is_opening_bracket(char c)
{
    return c == '(' || c == '[';
}

static inline bool is_closing_bracket(char c)
{
    return c == ')' || c == ']';
}

static inline bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}
