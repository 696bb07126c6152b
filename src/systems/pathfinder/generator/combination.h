/* Combining metamagic feats so that their costs add up to a given number of levels. */
#pragma once

#include "base/random.h"
#include "systems/pathfinder/facts/metamagic.h"

enum { NO_COST = -1 };

typedef struct {
    PfFeatSet feats;
    int heightened; /* the levels that Heighten adds, if it is among them */
} PfFeatCombination;

/* The highest cost up to `most` at which one or more of the `usable` feats go together on the
 * spell; or NO_COST. */
int pf_combination_highest_cost(PfFeatSet usable, const Record *spell, int most);

/* One or more of the feats that cost exactly `cost`, which pf_combination_highest_cost gave. */
PfFeatCombination pf_combination_pick(PfFeatSet usable, const Record *spell, int cost,
                                      Random *dice);
