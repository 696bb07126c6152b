/* The spells that could go in a slot, or why there are none. */
#pragma once

#include "systems/pathfinder/generator/combination.h"
#include "systems/pathfinder/generator/volume.h"

/* Which spells a roll may use. */
typedef enum {
    DRAW_FROM_ALL,
    DRAW_AS_PUBLISHED, /* and none that is secret, unless the volume is or a slot names it */
} PfDrawFrom;

/* A library's spells as one volume sees them. */
typedef struct PfSpellPool PfSpellPool;

typedef struct {
    const Record *spell;
    uint64_t tag;     /* from its slug, so the same whatever other spells there are */
    PfFeatSet usable; /* the slot's feats that do something to it */
    int level;        /* its own, for the slot's class */
    int cost;         /* of the feats that it takes in this slot; NO_COST if it goes in plain */
} PfCandidate;

typedef VEC(PfCandidate) PfCandidates;

/* Why a slot has no spell. It names no spell, class or query. */
typedef struct {
    const char *label; /* its key under [empty_slot]; NULL if there is no reason */
    const char *spell; /* the key of the words for the spell that was looked for; or NULL */
    const char *feat;  /* a feat's name; or NULL */
    int level;
} PfReason;

/* Empty if there is no reason. */
Str pf_reason_text(Arena *arena, const Labels *labels, PfReason reason);

typedef struct {
    PfCandidates plain;
    PfCandidates enhanced; /* with metamagic */
    PfReason reason;       /* why both are empty */
} PfSlotCandidates;

PfSpellPool *pf_spell_pool_new(Arena *arena, const Library *library, const PfVolume *volume,
                               PfDrawFrom from, Diags *diags);

PfSlotCandidates pf_spell_pool_candidates(PfSpellPool *pool, const PfSlot *slot);
