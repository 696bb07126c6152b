/* A number that grows with a level, as data: "1d6 per two levels (maximum 5d6)".
 *
 *     steps  = max(least, floor(max(0, level - from) / per))
 *     number = base + step * steps, but at most cap
 *
 * The number is the count of the dice if there are `sides` and no `dice`, as in 7d6. Otherwise it
 * is added to the dice, as in 1d8+7, or stands alone. */
#pragma once

#include "base/json.h"

typedef struct {
    int base;
    int step;
    int per;   /* levels to a step; 0 counts as 1 */
    int from;  /* the levels that do not count; negative if the first step comes early */
    int least; /* the fewest steps */
    int cap;   /* or 0 for none */
    int dice;  /* how many there are, if that never changes */
    int sides;
    int plus; /* added to dice whose count grows */
} Formula;

/* 2d6+3 is {2, 6, 3}, and a plain 4 is {0, 0, 4}. */
typedef struct {
    int count;
    int sides;
    int plus;
} Dice;

/* Whether its number is the count of its dice. */
static inline bool formula_grows_dice(const Formula *formula)
{
    return formula->sides && !formula->dice;
}

Dice formula_at(const Formula *formula, int level);

/* "7d6", "1d8+5" or "4". */
Str dice_text(Arena *arena, Dice dice);

/* An object with the members that are not 0, under the same names. */
Json *formula_json(Arena *arena, const Formula *formula);
