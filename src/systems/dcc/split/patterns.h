/* The patterns that find labels and rows in typed or pasted text. */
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
    SHAPE_LEVEL_REMARK,
    SHAPE_ENTRY,
    SHAPE_BARE_ENTRY,
    SHAPE_DIE,
    SHAPE_OVERRIDE,
    SHAPE_ROW_MENTION,
    SHAPE_COUNT,
} DccSplitPattern;

extern const Pattern dcc_split_patterns[SHAPE_COUNT];

/* The rolls that a row covers. */
typedef struct {
    int from;
    int to;
    bool or_more; /* "32+": `to` equals `from` */
    bool or_less; /* "1 or less": likewise */
} DccRollRange;

/* The range in a match of a shape that holds one. */
DccRollRange dcc_range_caught(const Scanner *scanner, DccSplitPattern shape, const Match *match);

/* Whether the whole text is a range. */
bool dcc_range_parse(Scanner *scanner, Str text, DccRollRange *range);

bool dcc_range_has(DccRollRange range, int roll);

/* "1", "2–11", "32+" or "1 or less". */
Str dcc_range_text(Arena *arena, DccRollRange range);
