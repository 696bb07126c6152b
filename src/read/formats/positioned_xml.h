/* XML that holds only elements and attributes, with the exact place of each for messages. */
#pragma once

#include "base/diag.h"

typedef struct {
    Str name;  /* in lower case */
    Str value; /* trimmed */
    Span name_span;
    Span span; /* of the value; only a line, if it was written with escapes */
} PositionedAttribute;

typedef struct PositionedElement PositionedElement;
struct PositionedElement {
    Str name; /* in lower case */
    Span span;
    VEC(PositionedAttribute) attributes;
    VEC(const PositionedElement *) children;
};

/* The root, or NULL if the file is not well formed. Text between the tags is an error. */
const PositionedElement *positioned_xml_parse(Arena *arena, const Source *source, Diags *diags);

/* NULL if there is none. */
const PositionedAttribute *positioned_xml_attribute(const PositionedElement *element,
                                                    const char *name);
