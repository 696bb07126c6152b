/* Finds what a player looks for first in a rule: dice, difficulties and saves. */
#pragma once

#include "base/str.h"

typedef struct {
    Str text;          /* a part of the text that was searched; empty if nothing was found */
    const char *style; /* its name in a theme */
} Highlight;

/* The first in the text, such as "2d6 + 1", "DC 15" or "Will save". */
Highlight highlight_find(Str text);
