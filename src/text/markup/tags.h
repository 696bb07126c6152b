/* The allow-list of HTML elements, and the sifting of a fragment down to it. */
#pragma once

#include "text/tree.h"

typedef enum {
    TAG_KEPT,
    TAG_UNWRAPPED, /* the tags go, and what they hold stays */
    TAG_DROPPED,   /* with all that it holds */
} TagFate;

typedef struct {
    const char *name;
    TagFate fate;
    NodeKind kind;       /* if it is kept */
    const char *read_as; /* a better known element that means the same, or NULL */
} Element;

/* By name in any case; NULL if unknown. */
const Element *tags_element(Str name);

/* The fragment with only kept elements as tags, and each '<' that opens no tag as an entity.
 * This leaves libxml2 nothing that it would lose words over, or that its versions differ on. */
Str tags_sift(Arena *arena, Str html);
