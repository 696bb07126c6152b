/* Pages: their margins and columns, and a record on pages of its own. */
#pragma once

#include "pdf/document/banner.h"

typedef struct {
    Size paper;
    Box text; /* what the margins leave */
    int columns;
    double column_width;
    double gutter;
    double binding;       /* what the margin at the spine has more than the other */
    Paint paint;          /* of the whole page */
    const Image *picture; /* likewise; or NULL */
} PagePlan;

typedef struct {
    Frame frame;
    size_t to; /* the slice that starts the next */
} Page;

/* A theme's sizes are for A4. This is how far they shrink on narrower paper, but at least `least`.
 */
double page_scale(Size paper, double least);

/* By the style "sheet". It is the plan of a left-hand page. */
PagePlan page_plan(const Setter *setter, Size paper);

/* Odd pages are right-hand ones. */
PagePlan page_plan_for(const PagePlan *plan, size_t number);

/* With only its background. */
Frame page_blank(Arena *arena, const PagePlan *plan);

/* Whether the slices from number `from` on are more than this many columns hold. */
bool page_overflows(const Galley *galley, size_t from, const PagePlan *plan, int columns);

/* The page that starts at slice `from`. Its columns end level. */
Page page_fill(Arena *arena, const Galley *galley, size_t from, const PagePlan *plan);

/* Flows a galley into as many pages as it needs, at least one. */
FrameList pages_flow(const Galley *galley, const PagePlan *plan, size_t first_number);

/* Each puts a line in the margin next to the text. A head that is too tall is left out. */
void page_add_head(Arena *arena, Frame *page, const PagePlan *plan, Frame line);
void page_add_foot(Arena *arena, Frame *page, const PagePlan *plan, Frame line);

/* `imprint` goes at the foot of the pages of an article that has no footer. */
FrameList pages_of_article(Typesetting *job, const Article *article, Size paper, Str imprint);
