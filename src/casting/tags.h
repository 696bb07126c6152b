/* The formatter tags that print a caster's numbers, and the text of a base spell. */
#pragma once

#include "model/fact.h"

extern const Tag cast_tags[];

/* The row that a game with casting rules adds to its table of facts. */
#define CAST_TAGS_FACT                                                                             \
    {                                                                                              \
        .name = "cast", .type = FACT_TEXT, .tags = cast_tags                                       \
    }
