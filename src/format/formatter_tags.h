/* What the name in a pair of brackets stands for: a part of the language, or a record's tag. */
#pragma once

#include "format/formatter_parts.h"

#define REGION_PREFIX "block-"
#define MARK_PREFIX "mark-"

/* A tag as written. */
typedef struct {
    Str inside; /* between the brackets */
    Str name;   /* that in the form for look-ups */
    Span span;
} Bracket;

/* A tag that opens something, and the one that closes it. */
typedef struct {
    const char *opening;
    const char *closing;
    PartKind kind;
    NodeKind style;
} Container;

enum {
    TAG_IF,
    TAG_IF_NOT,
    TAG_BOLD,
    TAG_ITALIC,
    TAG_HEADING,
    TAG_LABEL,
    TAG_VALUE,
    TAG_REGION,
    TAG_MARK
};

extern const Container tags_containers[];

typedef struct {
    enum {
        STRUCTURE_NONE,
        STRUCTURE_SIMPLE,
        STRUCTURE_OPENING,
        STRUCTURE_CLOSING,
        STRUCTURE_ELSE,
    } role;
    PartKind kind; /* of a simple tag, with the text that it prints */
    const char *text;
    const Container *container; /* that it opens or closes */
} Structure;

Structure tags_structure(Str name);

/* Gives `part` the record's tag that the bracket names and its argument, or reports an error. */
void tags_find(const Vocabulary *vocabulary, const Bracket *bracket, Part *part, Diags *diags);
