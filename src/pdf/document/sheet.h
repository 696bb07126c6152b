/* Arranges cards on sheets of paper, ready to cut. */
#pragma once

#include "pdf/document/card.h"

typedef enum { BACKS_NONE, BACKS_LONG_EDGE, BACKS_SHORT_EDGE, BACKS_FOLD } Backs;
typedef enum { MARKS_CROP, MARKS_LINES, MARKS_NONE } Marks;
typedef enum { SIDES_BOTH, SIDES_FRONTS, SIDES_BACKS } Sides;

typedef struct {
    Size paper;
    bool one_card_a_page; /* a page is a card and its bleed, whatever the paper */
    Size card;
    Backs backs;
    Sides sides; /* the pages to keep, where backs have pages of their own */
    Marks marks;
    double bleed;
    Point offset; /* moves the backs, seen upright, right and down: for a printer that is out */
    bool ruler;
    Str empty_message; /* for the one page of a deck that has no cards */
} SheetOptions;

/* Cells are what is cut out: a card, or a back and a front side by side if they fold. */
typedef struct {
    Size paper; /* on its side, if it holds more cards that way */
    Size cell;
    double gap;
    size_t columns; /* both are 0 if no card fits */
    size_t rows;
    Point origin;
} SheetGrid;

SheetGrid sheet_grid(const SheetOptions *options);

/* The cell of the card with this number on its sheet. */
Box sheet_cell(const SheetGrid *grid, size_t number);

/* One sheet, for no more cards than its grid holds: a page, and a second for duplex backs. With
 * no cards, the page says so. */
FrameList sheet_impose(Typesetting *job, Arena *arena, CardList cards, const SheetOptions *options);
