/* The spells that could go in a slot, or why there are none. */
#pragma once

#include "generator/combination.h"
#include "generator/volume.h"

/* Which spells a roll may use. */
typedef enum {
    DRAW_FROM_ALL,
    DRAW_AS_PUBLISHED, /* and none that is secret, unless the volume is or a slot names it */
} DrawFrom;

/* A library's spells as one volume sees them. */
typedef struct Stock Stock;

typedef struct {
    const Record *spell;
    uint64_t tag;   /* from its slug, so the same whatever other spells there are */
    FeatSet usable; /* the slot's feats that do something to it */
    int level;      /* its own, for the slot's class */
    int cost;       /* of the feats that it takes in this slot; NO_COST if it goes in plain */
} Candidate;

typedef VEC(Candidate) Candidates;

typedef struct {
    Candidates plain;
    Candidates enhanced; /* with metamagic */
    Str reason;          /* why both are empty. It names no spell, class or query. */
} Offer;

Stock *stock_new(Arena *arena, const Library *library, const Volume *volume, DrawFrom from,
                 Diags *diags);

Offer stock_offer(Stock *stock, const Slot *slot);
