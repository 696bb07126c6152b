/* The regular expressions that Pathfinder's facts are read with. */
#pragma once

#include "base/pattern.h"

typedef enum {
    /* Each has one group for each term of a list in terms.h, in the list's order. */
    FIND_COMPONENTS,
    FIND_CASTING_TIMES,
    FIND_RANGES,
    FIND_SHAPES,
    FIND_DURATIONS,
    FIND_SAVE_WORDS, /* the saves, then the outcomes */
    FIND_RESISTANCES,
    FIND_SOURCE_GROUPS,

    /* In the stat block. */
    FIND_CLASS_LEVEL,
    FIND_GRANT_LABEL, /* a group for each Grant */
    FIND_LIST_SEPARATOR,
    FIND_DISMISSIBLE,
    FIND_SHAPEABLE,
    FIND_PRICE,
    FIND_DISTANCE,
    FIND_RESISTED_SAVE,
    FIND_FIFTH_EDITION_TIME,
    FIND_OTHER_GAME,
    FIND_NAME_AND_LEVEL,

    /* In the targets, area and effect. */
    FIND_COUNT_PER_LEVEL,
    FIND_SEVERAL_TARGETS,
    FIND_NOT_ONE_TARGET,
    FIND_TARGET_IN_EFFECT,
    FIND_CREATURE,
    FIND_RAY,
    FIND_THIRTY_FEET_APART,
    FIND_ONE_SUMMONED,

    /* In the description. */
    FIND_BASE_SPELL,
    FIND_LATER_BASE,
    FIND_MORE_TARGETS,
    FIND_DAMAGE,
    FIND_NOT_HIT_POINTS,
    FIND_NOT_DEALT,
    FIND_NO_DAMAGE,
    FIND_ENERGIES,
    FIND_DICE,
    FIND_DICE_CAP,
    FIND_MOVEMENT,
    FIND_ILLUMINATION,

    FIND_COUNT,
} PfPattern;

extern const Pattern pf_patterns[FIND_COUNT];

/* Over every match in the text, the groups that took part: bit 0 is group 1. */
uint64_t pf_scan_groups(Scanner *scanner, PfPattern which, Str text);
