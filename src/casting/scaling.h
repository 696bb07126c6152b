/* A formula together with the words that it was read from, and those that it is shown with. */
#pragma once

#include "casting/formula.h"

typedef struct {
    Formula formula;
    Str text; /* the rule, and `skip`, as in CastAmount */
    int skip;

    /* It is shown as `before`, its value, and then `one` if that is 1 or else `many`. */
    Str before;
    Str one;
    Str many;
    Str noun; /* as in CastAmount */
} Scaling;

typedef VEC(Scaling) Scalings;

/* "+3", "7 rounds". Empty if it comes to less than 1, as no rule says what that means. */
Str scaling_shown(Arena *arena, const Scaling *scaling, Dice dice);

/* A line of a stat block is its scalings, shown one after another. Empty if any of them is. */
Str scalings_line(Arena *arena, Scalings scalings, int level);

/* An array of objects with the members that are not empty, under the same names. */
Json *scalings_json(Arena *arena, Scalings scalings);
