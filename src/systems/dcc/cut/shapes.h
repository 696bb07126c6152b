/* The shapes that labels and rows take in typed or pasted text. */
#pragma once

#include "base/pattern.h"

typedef enum {
    SHAPE_RANGE,
    SHAPE_ROW,
    SHAPE_FAILURE,
    SHAPE_DIVIDER,
    SHAPE_TABLE_TITLE,
    SHAPE_STAT,
    SHAPE_SECTION,
    SHAPE_LINE_LEAD,
    SHAPE_TITLE,
    SHAPE_RULING,
    SHAPE_ENTRY,
    SHAPE_BARE_ENTRY,
    SHAPE_DIE,
    SHAPE_OVERRIDE,
    SHAPE_ROW_MENTION,
    SHAPE_COUNT,
} Shape;

extern const Pattern cut_shapes[SHAPE_COUNT];

/* The rolls that a row covers. */
typedef struct {
    int from;
    int to;
    bool or_more; /* "32+": `to` equals `from` */
    bool or_less; /* "1 or less": likewise */
} Range;

/* The range in a match of a shape that holds one. */
Range range_caught(const Scanner *scanner, Shape shape, const Match *match);

/* Whether the whole text is a range. */
bool range_parse(Scanner *scanner, Str text, Range *range);

bool range_has(Range range, int roll);

/* "1", "2–11", "32+" or "1 or less". */
Str range_text(Arena *arena, Range range);
