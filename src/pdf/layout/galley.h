/* A galley is typeset text in one endless column: a stack of slices, between any two of which a
 * page, a column or a card may end. */
#pragma once

#include "pdf/layout/frame.h"

/* The stretch of a galley's width that something is set in. */
typedef struct {
    double x;
    double width;
} Measure;

/* A background behind consecutive slices. It is drawn anew in each column that they reach. */
typedef struct Panel Panel;

typedef struct {
    Frame frame;
    double space; /* above it, unless it starts a column */
    bool keep;    /* no column should end after it */
    bool yields;  /* but one may, if it would otherwise have a hole */
    bool is_line; /* of running text, which can be spaced a little wider */
    Panel *panel;
    const Frame *header; /* goes above it if it starts a column */
} Slice;

typedef struct {
    Arena *arena;
    VEC(Slice) slices;

    /* For the next slice. */
    double space;
    bool at_edge; /* it is the first in a box, and so takes no space */
    Panel *panel;
} Galley;

Galley galley_new(Arena *arena);

/* An empty galley in another arena, which takes up where this one ends. */
Galley galley_sequel(const Galley *galley, Arena *arena);

/* Adds a sequel's slices. Their frames stay in its arena. */
void galley_join(Galley *galley, const Galley *sequel);

/* The result is valid until the next slice is added. */
Slice *galley_add(Galley *galley, Frame frame);

/* Asks for at least this much space before the next slice. */
void galley_space(Galley *galley, double space);

/* Each adds blank space at the inner edge of a box, in place of any that its contents ask for. */
void galley_pad_top(Galley *galley, double height);
void galley_pad_bottom(Galley *galley, double height);

/* Keeps the slices from number `from` on with each other, and with the next. */
void galley_keep(Galley *galley, size_t from);

/* Puts a panel behind the slices to come. To end it, restore `galley->panel`. */
void galley_open_panel(Galley *galley, Measure measure, Paint paint);

/* Adds galleys that stand side by side: as one slice if that is no taller than `tallest`, or else
 * line by line, so that a column can end inside them. */
void galley_add_abreast(Galley *galley, const Galley *parts, size_t count, double tallest);

/* The height of the slices from `from` up to `to`, in a column of their own. */
double galley_height(const Galley *galley, size_t from, size_t to);

/* Where a column of this height that starts at slice `from` should end. Always past `from`. */
size_t galley_break(const Galley *galley, size_t from, double height);

/* The same, but perhaps earlier, so that this column and the next COLUMNS_AHEAD are about as full
 * as each other. */
enum { COLUMNS_AHEAD = 5 };
size_t galley_break_evenly(const Galley *galley, size_t from, double height);

/* How much taller a column of these slices can be made by spacing them out, and that column. */
double galley_give(const Galley *galley, size_t from, size_t to);
Frame galley_spaced_column(Arena *arena, const Galley *galley, size_t from, size_t to,
                           double extra);

/* The slices from `from` up to `to` as a column, and all of them. */
Frame galley_column(Arena *arena, const Galley *galley, size_t from, size_t to);
Frame galley_frame(const Galley *galley);
