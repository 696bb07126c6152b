/* Combining metamagic feats so that their costs add up to a given number of levels. */
#pragma once

#include "generator/dice.h"
#include "systems/pathfinder/metamagic.h"

enum { NO_COST = -1 };

typedef struct {
    FeatSet feats;
    int heightened; /* the levels that Heighten adds, if it is among them */
} Combination;

/* The highest cost up to `most` at which one or more of the `usable` feats go together on the
 * spell; or NO_COST. */
int combination_dearest(FeatSet usable, const Record *spell, int most);

/* One or more of the feats that cost exactly `cost`, which combination_dearest gave. */
Combination combination_pick(FeatSet usable, const Record *spell, int cost, Dice *dice);
