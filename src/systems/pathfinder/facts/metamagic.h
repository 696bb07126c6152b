/* The metamagic feats: what each costs, and which spells it can sensibly apply to. */
#pragma once

#include "model/fact.h"
#include "spells/loader.h"

typedef struct {
    const char *key;  /* one word: "empower", "reach_2", "latent_curse" */
    const char *name; /* "Empower Spell" */
    int cost;         /* in spell levels, as a rule: ask pf_feat_cost */
    bool any_cost;    /* Heighten: the caster picks any cost from `cost` up */

    /* What it asks of a spell. Lists are separated by '|', and may be NULL. */
    unsigned needs;      /* all of these traits */
    const char *with;    /* one of these descriptors */
    const char *without; /* none of these */

    const char *free_with; /* it costs nothing with one of these descriptors or subschools */
    const char *barred;    /* classes that can never use it */
    const char *family;    /* feats of one family exclude each other */
} PfFeat;

/* Bit n stands for feats[n]. */
typedef uint64_t PfFeatSet;

/* Both end with a NULL key, and are in the same order. */
extern const PfFeat pf_feats[];
extern const Choice pf_feat_choices[];

/* By any spelling, with or without "Spell"; NULL if there is none. "reach" is reach_1. */
const PfFeat *pf_feat_find(Str name);

/* Every key, for "did you mean". */
StrList pf_feat_keys(Arena *arena);

PfFeatSet pf_feat_bit(const PfFeat *feat);

/* The feats that would do something to the spell. This scans its description, so keep the answer.
 */
PfFeatSet pf_feats_for(const Record *record, EvalContext *eval);

int pf_feat_cost(const PfFeat *feat, const Record *record);

/* Whether the class with this key may use the feat. True for an empty key. */
bool pf_feat_suits_class(const PfFeat *feat, Str key);

/* Whether the two cannot be on one spell together. A feat excludes itself. */
bool pf_feats_exclude(const PfFeat *a, const PfFeat *b);

/* Reads the feats that a spell's own `metamagic` field adds or takes away. */
void pf_feats_read_overrides(SpellLoader *loader);
