/* Pages: their margins and columns, and a record on pages of its own. */
#pragma once

#include "pdf/document/banner.h"

typedef struct {
    Size paper;
    Box text; /* what the margins leave */
    int columns;
    double column_width;
    double gutter;
    Paint paint; /* of the whole page */
} PagePlan;

typedef struct {
    Frame frame;
    size_t to; /* the slice that starts the next */
} Page;

/* By the style "sheet". */
PagePlan page_plan(const Setter *setter, Size paper);

/* Whether the slices from number `from` on are more than a page holds. */
bool page_overflows(const Galley *galley, size_t from, const PagePlan *plan);

/* The page that starts at slice `from`. If it holds all the rest, its columns are level. */
Page page_fill(Arena *arena, const Galley *galley, size_t from, const PagePlan *plan);

/* Flows a galley into as many pages as it needs, at least one. */
FrameList pages_flow(const Galley *galley, const PagePlan *plan);

/* Each puts a line in the margin next to the text. A head that is too tall is left out. */
void page_add_head(Arena *arena, Frame *page, const PagePlan *plan, Frame line);
void page_add_foot(Arena *arena, Frame *page, const PagePlan *plan, Frame line);

/* `imprint` goes at the foot of the pages of an article that has no footer. */
FrameList pages_of_article(Typesetting *job, const Article *article, Size paper, Str imprint);
