/* The metamagic feats: what each costs, and which spells it can sensibly apply to. */
#pragma once

#include "model/fact.h"

typedef struct {
    const char *key;  /* one word: "empower", "reach_2", "latent_curse" */
    const char *name; /* "Empower Spell" */
    int cost;         /* in spell levels, as a rule: ask feat_cost */
    bool any_cost;    /* Heighten: the caster picks any cost from `cost` up */

    /* What it asks of a spell. Lists are separated by '|', and may be NULL. */
    unsigned needs;      /* all of these traits */
    const char *with;    /* one of these descriptors */
    const char *without; /* none of these */

    const char *free_with; /* it costs nothing with one of these descriptors or subschools */
    const char *barred;    /* classes that can never use it */
    const char *family;    /* feats of one family exclude each other */
} Feat;

/* Bit n stands for feats[n]. */
typedef uint64_t FeatSet;

/* Both end with a NULL key, and are in the same order. */
extern const Feat feats[];
extern const Choice feat_choices[];

/* By any spelling, with or without "Spell"; NULL if there is none. "reach" is reach_1. */
const Feat *feat_find(Str name);

/* Every key, for "did you mean". */
StrList feat_keys(Arena *arena);

FeatSet feat_bit(const Feat *feat);

/* The feats that would do something to the spell. This scans its description, so keep the answer.
 */
FeatSet feats_for(const Record *record, Reading *reading);

int feat_cost(const Feat *feat, const Record *record);

/* Whether the class with this key may use the feat. True for an empty key. */
bool feat_suits_class(const Feat *feat, Str key);

/* Whether the two cannot be on one spell together. A feat excludes itself. */
bool feats_exclude(const Feat *a, const Feat *b);
