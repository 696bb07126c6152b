/* The six hit locations of a boxed panel: "H — 3 AR 2 5 AL 2 5 B 3 6 LR 2 5 LL 2 5". */
#pragma once

#include "systems/inq/reader.h"

typedef struct {
    Str text; /* a copy; empty if the block has none */
    Span span;
} HitLocations;

/* Finds and erases them, since their numbers would pass for characteristics. */
HitLocations hit_locations_take(Reader *reader);

/* Sets the armour. The Toughness bonus must be settled. */
void hit_locations_read(Reader *reader, HitLocations locations, Npc *npc);
