/* Filling a volume's slots. The same volume, spells and seed give the same list everywhere. */
#pragma once

#include "generator/candidates.h"

/* What went in one slot. */
typedef struct {
    const Slot *slot;
    const Record *spell; /* or NULL */
    int spell_level;     /* before metamagic */
    Combination metamagic;
    Str reason; /* why there is no spell. It names no spell, class or query. */
} Pick;

typedef VEC(Pick) Picks;

typedef struct {
    const Volume *volume;
    int seed;
    Picks picks; /* one for each slot, in the order of the file */
} Roll;

Roll roll_volume(Arena *arena, const Library *library, const Volume *volume, int seed,
                 DrawFrom from, Diags *diags);

/* The picks in the slots of one level. */
Picks roll_level(Arena *arena, const Roll *roll, int level);

/* The pick's feats for people to read: "Empower Spell", "Heighten Spell to level 5". */
StrList pick_feat_names(Arena *arena, const Pick *pick);

/* The same by key: "empower", "heighten". */
StrList pick_feat_keys(Arena *arena, const Pick *pick);
