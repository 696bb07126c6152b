/* A parsed Mustache template, as the parser hands it to the renderer. */
#pragma once

#include "format/mustache.h"

typedef enum {
    TAG_ESCAPED,    /* {{name}} */
    TAG_RAW,        /* {{{name}}} or {{&name}} */
    TAG_SECTION,    /* {{#name}} */
    TAG_INVERTED,   /* {{^name}} */
    TAG_PARTIAL,    /* {{>name}} */
    TAG_PARENT,     /* {{<name}} */
    TAG_BLOCK,      /* {{$name}} */
    TAG_CLOSE,      /* {{/name}}: the last child of the tag that it closes */
    TAG_COMMENT,    /* {{! words }} */
    TAG_DELIMITERS, /* {{=<% %>=}} */
    TAG_END,        /* of the file */
} MustacheTagKind;

typedef struct MustacheTag MustacheTag;
struct MustacheTag {
    MustacheTagKind kind;
    Str before;       /* the literal text that leads up to it */
    bool starts_line; /* whether that text does */
    Str written;      /* the tag, delimiters and all */
    Span span;
    Str name;
    StrList path; /* the name between its dots; empty for "." */

    const Label *label; /* that a variable names; or NULL */

    bool standalone;
    Str indent; /* of a partial, a parent or a block: what its lines are moved in by */
    const MustacheTag
        *included;             /* the first tag of a partial's or parent's file; NULL if missing */
    const MustacheTag *opener; /* of a closing tag */
    MustacheTag *first;
    MustacheTag *next;
};

typedef VEC(MustacheTag *) MustacheTagList;

struct Template {
    const MustacheTag *first;
    const Labels *labels;
    Hash hash;
    MustacheTagList tags; /* of every file */
};

/* Every tag of one file in order, so that the first leads to the rest. Reports each mistake. */
MustacheTagList mustache_parse(Arena *arena, const Source *source, Diags *diags);
