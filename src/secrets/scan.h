/* Searches one text for what it hides. Private to secrets/.
 *
 * The text is searched as it was typed, before any parser sees it, since a parser would tidy away
 * the very mistakes that must be noticed. Where Markdown's rules are subtle, it hides more. */
#pragma once

#include "read/row.h"
#include "read/secret_names.h"
#include "secrets/titles.h"

/* A comment or a secret passage: the bytes from `start` to `end`. */
typedef struct {
    size_t start;
    size_t end;
    Str shown;     /* what the game master's edition shows of a passage */
    Str title;     /* of a block; may be empty */
    Str indent;    /* what puts a new line into the same quote or list item as a block */
    bool is_block; /* as opposed to some words within a line */
    bool is_cells; /* of a table: `shown` lies within it, and the bars around that go back too */
} Hidden;

typedef VEC(Hidden) HiddenList;

typedef struct {
    SecretFlag flag;
    bool is_secret;
    bool may_be_secret;
} ScanColumn;

typedef VEC(ScanColumn) ScanColumns;

typedef struct {
    Arena *arena;
    Diags *diags;
    Str text;
    Markup markup;
    StrList secret_fields;
    bool is_description; /* so labels_hide_note is asked about it too */

    HiddenList found; /* in order, and never overlapping */
    bool unclosed;    /* a marker hid all the rest */

    ScanColumns columns;        /* of the table that the line is in, if it hides anything */
    size_t searched;            /* bytes passed in looking for ends: see scan_may_search */
    VEC(size_t) closing_fences; /* of code blocks that a plug-in shows as prose */
    size_t cursor;              /* the place of the last warning, and its span */
    Span cursor_span;
    Span start;
} Scan;

#define SCAN_FENCE_HINT "put '::: secret' on a line above the passage, and ':::' on a line under it"
#define SCAN_SPAN_HINT "put it between <span class=\"secret\"> and </span>"

/* A line, cut where the marks of its quotes and list items end. */
typedef struct {
    size_t start;
    size_t end; /* just past its line break */
    Str prefix;
    Str content; /* trimmed */
    int quotes;  /* how many '>' the prefix has */
    bool opens_item;
} ScanLine;

Scan scan_new(Arena *arena, const Field *field, StrList secret_fields, Diags *diags);

ScanLine scan_line(const Scan *scan, size_t start);

/* Whether only a line's prefix stands before `at`. If so, gives that line. */
bool scan_opens_line(const Scan *scan, size_t at, ScanLine *line);

/* The first place from `at` on that may start a marker, or that is a line break, and is not in
 * code. The length of the text if there is none. */
size_t scan_next_sign(Scan *scan, size_t at);

/* The line that closes the code fence that `opening` starts with. False if there is none. */
bool scan_closing_fence(Scan *scan, ScanLine opening, ScanLine *closing);

/* Counts `bytes` of searching. False once that is out of all proportion to the text, as it can be
 * with thousands of unclosed markers. The caller must then assume whatever hides more. */
bool scan_may_search(Scan *scan, size_t bytes);

/* Adds to what was found, joined to any of that which it overlaps. */
void scan_add(Scan *scan, Hidden hidden);

/* Adds the lines between two markers as a block. The title may be empty. */
void scan_add_between(Scan *scan, ScanLine opening, ScanLine closing, Str title);

/* Adds a passage from `at` to the end of the text. */
void scan_add_rest(Scan *scan, size_t at);

/* A warning about the marker at `at`, which site.conf cannot accept. */
void scan_warn(Scan *scan, size_t at, const char *message, const char *hint);

/* The letters, digits, hyphens and underscores at the start of the text. */
Str scan_word(Str text);

/* How many times `c` stands at the start of the text. */
size_t scan_run(Str text, char c);

/* The prefix with spaces for its bullets and numbers. */
Str scan_indent(Arena *arena, Str prefix);

/* comments.c */
void comments_find(Scan *scan);

/* passages.c. The text must have no comments. */
void passages_find(Scan *scan);

/* Each adds the passage, if there is one, that starts at a sign or with a line. */
void braces_try(Scan *scan, size_t at);
void brackets_try(Scan *scan, size_t at);
void callouts_try(Scan *scan, size_t at);
void fences_try(Scan *scan, size_t at);
void fences_try_code(Scan *scan, ScanLine line);
void elements_try(Scan *scan, size_t at);
void elements_try_escaped(Scan *scan, size_t at);
void labels_try_line(Scan *scan, ScanLine line);
void labels_try_inline(Scan *scan, size_t at);

/* braces.c. Whether the line is only the opening of a secret block, as "{{note,secret" is. */
bool braces_are_left_open(Str line);

/* brackets.c. Whether the text has a tag such as [/secret]. */
bool brackets_have_closing_tag(Str text);

/* tables.c. Takes every line in turn. True for the header of a table that hides something. */
bool tables_try_line(Scan *scan, ScanLine line);

/* tables.c. For a row that is not hidden yet: adds what the words in its own cells mark. */
void tables_try_marks(Scan *scan, ScanLine line);

/* labels.c. Whether the cell starts with a label such as "GM only:". Gives the words after it. */
bool labels_opens_cell(const Scan *scan, Str cell, Str *words);

/* labels.c. Whether a line such as `secret:: true` hides the whole note, in a comment or not. */
bool labels_hide_note(Scan *scan);
