/* The syntax of site.conf and theme.conf: `[section name]` and `key = value` lines.
 * Only a whole line can be a comment (# or ;), because queries contain '#'. */
#pragma once

#include "base/diag.h"

typedef struct {
    Str key; /* in lower case, with spaces and hyphens as underscores */
    Str value;
    Span key_span;
    Span span; /* of the value */
} ConfEntry;

typedef VEC(ConfEntry) ConfEntries;

typedef struct {
    Str type; /* "query" in [query fire-and-ice], in lower case */
    Str name; /* "fire-and-ice", as written; may be empty */
    Span span;
    ConfEntries entries;
} ConfSection;

typedef VEC(ConfSection) Conf;

/* Reports every malformed line and repeated key, and returns the rest. A line that is indented
 * further than its key and is no `key = value` itself continues the value, after a newline.
 * A value that is one double-quoted string loses its quotes. */
Conf conf_parse(Arena *arena, const Source *source, Diags *diags);

/* NULL if there is none. */
const ConfEntry *conf_find(const ConfEntries *entries, const char *key);
