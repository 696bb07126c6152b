/* The names of the regular expressions in patterns.c. */
#pragma once

#include "base/pattern.h"

enum {
    /* Lines of a note. */
    DND_FIND_TYPE_LINE,
    DND_FIND_TYPE_MARKUP,
    DND_FIND_LAYOUT_LINE,
    DND_FIND_INLINE_LAYOUT,
    DND_FIND_META_LINE,
    DND_FIND_CELL_EMPHASIS,
    DND_FIND_CLASS_HEADING,
    DND_FIND_LEVEL_HEADING,
    DND_FIND_LISTED_NAME,
    DND_FIND_TRAILING_LABEL,

    /* Fields. */
    DND_FIND_EMPHASIS,
    DND_FIND_NAME_MARK,
    DND_FIND_LEVEL,
    DND_FIND_LEVEL_TAG,
    DND_FIND_CLASS,
    DND_FIND_BOOK_NOTE,
    DND_FIND_TIME_CODE,
    DND_FIND_RITUAL_TIME,
    DND_FIND_TRIGGER,
    DND_FIND_CONCENTRATION,
    DND_FIND_DISTANCE,
    DND_FIND_LETTER,
    DND_FIND_PRICE,
    DND_FIND_EACH,
    DND_FIND_CONSUMED,
    DND_FIND_PAGE,
    DND_FIND_PATHFINDER,

    /* The description. */
    DND_FIND_BLOCK_TAG,
    DND_FIND_BREAK_TAG,
    DND_FIND_FLAT_TABLE,
    DND_FIND_ROW_GAP,
    DND_FIND_HIGHER_LABEL,
    DND_FIND_SHAPE,
    DND_FIND_SAVE,
    DND_FIND_ATTACK,
    DND_FIND_DAMAGE,
    DND_FIND_CONDITION,
    DND_FIND_DICE,
    DND_FIND_CANTRIP_STEP,
    DND_FIND_CANTRIP_DOUBT,
    DND_FIND_SLOT_STEP,
    DND_FIND_SLOT_DOUBT,
    DND_PATTERN_COUNT,
};

extern const Pattern dnd_patterns[DND_PATTERN_COUNT];

/* The text with each match replaced by the first of its groups that took part, or by `otherwise`.
 */
Str dnd_replace(Arena *arena, Scanner *scanner, size_t which, Str text, Str otherwise);
