/* A parsed formatter, as its parser and its runner share it. */
#pragma once

#include "format/formatter.h"

typedef enum {
    PART_TEXT, /* holds no line break */
    PART_LINE_END,
    PART_BLANK_LINE, /* the end of a line that has nothing on it */
    PART_TAG,
    PART_UPPER,
    PART_LOWER,
    PART_RULE,

    /* These hold parts. */
    PART_IF,
    PART_STYLE,
    PART_HEADING,
    PART_REGION,
    PART_PAIR,
} PartKind;

typedef struct Part Part;
typedef VEC(Part *) Parts;

struct Part {
    PartKind kind;
    Str text;           /* also a tag's argument, and a region's or a mark's name */
    const TagName *tag; /* also a condition */
    bool negated;
    NodeKind style;
    Parts first;  /* the contents; what holds if a condition does; a pair's label */
    Parts second; /* what follows [else]; a pair's value */
};

struct Formatter {
    Parts parts;
    Span start;
};
