/* The six hit locations of a boxed panel: "H — 3 AR 2 5 AL 2 5 B 3 6 LR 2 5 LL 2 5". */
#pragma once

#include "systems/inq/reader.h"

typedef struct {
    Str text; /* a copy; empty if the block has none */
    Span span;
} InqHitLocations;

/* Finds and erases them, since their numbers would pass for characteristics. */
InqHitLocations inq_hit_locations_take(InqReader *reader);

/* Sets the armour. The Toughness bonus must be settled. */
void inq_hit_locations_read(InqReader *reader, InqHitLocations locations, InqNpc *npc);
