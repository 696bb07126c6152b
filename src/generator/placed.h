/* XML that holds only elements and attributes, with the exact place of each for messages. */
#pragma once

#include "base/diag.h"

typedef struct {
    Str name;  /* in lower case */
    Str value; /* trimmed */
    Span name_span;
    Span span; /* of the value; only a line, if it was written with escapes */
} PlacedAttribute;

typedef struct PlacedElement PlacedElement;
struct PlacedElement {
    Str name; /* in lower case */
    Span span;
    VEC(PlacedAttribute) attributes;
    VEC(const PlacedElement *) children;
};

/* The root, or NULL if the file is not well formed. Text between the tags is an error. */
const PlacedElement *placed_parse(Arena *arena, const Source *source, Diags *diags);

/* NULL if there is none. */
const PlacedAttribute *placed_attribute(const PlacedElement *element, const char *name);
