/* The list of HTML elements that are allowed, and the removal of all others from a fragment. */
#pragma once

#include "text/tree.h"

typedef enum {
    TAG_KEPT,
    TAG_UNWRAPPED, /* the tags go, and what they hold stays */
    TAG_DROPPED,   /* with all that it holds */
} TagHandling;

typedef struct {
    const char *name;
    TagHandling fate;
    NodeKind kind;       /* if it is kept */
    const char *read_as; /* a better known element that means the same, or NULL */
} Element;

/* By name in any case; NULL if unknown. */
const Element *tags_element(Str name);

/* The fragment with only kept elements as tags, and each '<' that opens no tag as an entity.
 * This leaves libxml2 nothing that it would lose words over, or that its versions differ on. */
Str tags_sift(Arena *arena, Str html);
