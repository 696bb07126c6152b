/* Filling a volume's slots. The same volume, spells and seed give the same list everywhere. */
#pragma once

#include "systems/pathfinder/generator/candidates.h"

/* What went in one slot. */
typedef struct {
    const PfSlot *slot;
    const Record *spell; /* or NULL */
    int spell_level;     /* before metamagic */
    PfFeatCombination metamagic;
    PfReason reason; /* why there is no spell */
} PfPick;

typedef VEC(PfPick) PfPicks;

typedef struct {
    const PfVolume *volume;
    int seed;
    PfPicks picks; /* one for each slot, in the order of the file */
} PfRoll;

PfRoll pf_roll_volume(Arena *arena, const Library *library, const PfVolume *volume, int seed,
                      PfDrawFrom from, Diags *diags);

/* The picks in the slots of one level. */
PfPicks pf_roll_level(Arena *arena, const PfRoll *roll, int level);

/* A pick that has a spell, as one prepared copy. */
ListEntry pf_pick_entry(Arena *arena, const PfVolume *volume, const PfPick *pick);

/* The pick's feats for people to read: "Empower Spell", "Heighten Spell to level 5". */
StrList pf_pick_feat_names(Arena *arena, const Labels *labels, const PfPick *pick);

/* The same by key: "empower", "heighten". */
StrList pf_pick_feat_keys(Arena *arena, const PfPick *pick);
