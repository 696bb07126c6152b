/* Stacks the slices of laid-out text, and cuts the stack into columns. */
#include "pdf/layout/galley.h"

#include <math.h>

/* Keeping slices together may leave no more than this much of a column empty. */
#define MOST_WASTE 0.65

/* How far a space may grow, and how much may come between lines, as shares of each. */
#define SPACE_GIVE 1.0
#define LINE_GIVE 0.1

struct Panel {
    Panel *outer;
    Measure measure;
    Paint paint;
    Item *shape; /* while a column is being made */
};

Galley galley_new(Arena *arena)
{
    return (Galley){.arena = arena, .at_edge = true};
}

Galley galley_sequel(const Galley *galley, Arena *arena)
{
    return (Galley){.arena = arena, .space = galley->space, .at_edge = galley->at_edge};
}

void galley_join(Galley *galley, const Galley *sequel)
{
    for (size_t i = 0; i < sequel->slices.len; i++) {
        VEC_PUSH(galley->arena, &galley->slices, sequel->slices.items[i]);
    }
    galley->space = sequel->space;
    galley->at_edge = sequel->at_edge;
}

Slice *galley_add(Galley *galley, Frame frame)
{
    Slice slice = {.frame = frame, .space = galley->space, .panel = galley->panel};
    VEC_PUSH(galley->arena, &galley->slices, slice);
    galley->space = 0;
    galley->at_edge = false;
    return &VEC_LAST(&galley->slices);
}

void galley_space(Galley *galley, double space)
{
    if (!galley->at_edge) {
        galley->space = fmax(galley->space, space);
    }
}

void galley_pad_top(Galley *galley, double height)
{
    galley_add(galley, (Frame){.height = height})->keep = true;
    galley->at_edge = true;
}

void galley_pad_bottom(Galley *galley, double height)
{
    if (galley->slices.len) {
        VEC_LAST(&galley->slices).keep = true;
    }
    galley->space = 0;
    galley_add(galley, (Frame){.height = height});
}

void galley_keep(Galley *galley, size_t from)
{
    for (size_t i = from; i < galley->slices.len; i++) {
        galley->slices.items[i].keep = true;
    }
}

void galley_open_panel(Galley *galley, Measure measure, Paint paint)
{
    if (paint_shows(paint)) {
        Panel *panel = NEW(galley->arena, Panel);
        *panel = (Panel){.outer = galley->panel, .measure = measure, .paint = paint};
        galley->panel = panel;
    }
}

static void add_backgrounds(Arena *arena, Frame *band, const Panel *panel)
{
    if (panel) {
        add_backgrounds(arena, band, panel->outer);
        Box box = {panel->measure.x, 0, panel->measure.width, band->height};
        frame_add_rectangle(arena, band, box, panel->paint);
    }
}

/* Adds the slice with this number from each of the parts that has one. */
static void add_band(Galley *galley, const Galley *parts, size_t count, size_t number)
{
    Frame band = {0};
    bool keep = false;
    for (size_t i = 0; i < count; i++) {
        if (number < parts[i].slices.len) {
            const Slice *slice = &parts[i].slices.items[number];
            band.height = fmax(band.height, slice->frame.height);
            keep = keep || slice->keep;
            galley_space(galley, slice->space);
        }
    }

    for (size_t i = 0; i < count; i++) {
        if (number < parts[i].slices.len) {
            const Slice *slice = &parts[i].slices.items[number];
            add_backgrounds(galley->arena, &band, slice->panel);
            frame_place(galley->arena, &band, &slice->frame, 0, 0);
        }
    }
    galley_add(galley, band)->keep = keep;
}

void galley_add_abreast(Galley *galley, const Galley *parts, size_t count, double tallest)
{
    Frame whole = {0};
    size_t most_slices = 0;
    for (size_t i = 0; i < count; i++) {
        size_t slices = parts[i].slices.len;
        whole.height = fmax(whole.height, galley_height(&parts[i], 0, slices));
        most_slices = slices > most_slices ? slices : most_slices;
    }

    if (whole.height > tallest) {
        for (size_t number = 0; number < most_slices; number++) {
            add_band(galley, parts, count, number);
        }
        return;
    }

    for (size_t i = 0; i < count; i++) {
        Frame part = galley_frame(&parts[i]);
        frame_place(galley->arena, &whole, &part, 0, 0);
    }
    galley_add(galley, whole);
}

static double room_above(const Slice *slice, bool starts_column)
{
    if (starts_column) {
        return slice->header ? slice->header->height : 0;
    }
    return slice->space;
}

double galley_height(const Galley *galley, size_t from, size_t to)
{
    double height = 0;
    for (size_t i = from; i < to; i++) {
        const Slice *slice = &galley->slices.items[i];
        height += room_above(slice, i == from) + slice->frame.height;
    }
    return height;
}

size_t galley_break(const Galley *galley, size_t from, double height)
{
    size_t best = from;
    double used = 0;
    for (size_t i = from; i < galley->slices.len; i++) {
        const Slice *slice = &galley->slices.items[i];
        used += room_above(slice, i == from) + slice->frame.height;
        if (used > height + TOLERANCE && i > from) {
            return best > from ? best : i;
        }
        if (!slice->keep && used >= height * (1 - MOST_WASTE)) {
            best = i + 1;
        }
    }
    return galley->slices.len;
}

/* Stretches a panel and those around it down to `bottom`, starting them at `top` if need be. */
static void extend_panels(Arena *arena, Frame *column, Panel *panel, double top, double bottom)
{
    if (!panel) {
        return;
    }

    extend_panels(arena, column, panel->outer, top, bottom);
    if (!panel->shape) {
        Box box = {panel->measure.x, top, panel->measure.width, 0};
        panel->shape = frame_add_rectangle(arena, column, box, panel->paint);
    }
    panel->shape->box.height = bottom - panel->shape->box.y;
}

static double give_above(const Slice *slice)
{
    return slice->space * SPACE_GIVE + (slice->is_line ? slice->frame.height * LINE_GIVE : 0);
}

double galley_give(const Galley *galley, size_t from, size_t to)
{
    double give = 0;
    for (size_t i = from + 1; i < to; i++) {
        give += give_above(&galley->slices.items[i]);
    }
    return give;
}

Frame galley_spaced_column(Arena *arena, const Galley *galley, size_t from, size_t to, double extra)
{
    double share = extra > 0 ? fmin(extra / galley_give(galley, from, to), 1) : 0;
    Frame column = {0};
    for (size_t i = from; i < to; i++) {
        const Slice *slice = &galley->slices.items[i];
        if (i == from && slice->header) {
            frame_place(arena, &column, slice->header, 0, 0);
        }

        double top = column.height + room_above(slice, i == from);
        top += i > from ? give_above(slice) * share : 0;
        column.height = top + slice->frame.height;
        extend_panels(arena, &column, slice->panel, top, column.height);
        if (slice->frame.first) {
            frame_place(arena, &column, &slice->frame, 0, top);
        }
    }

    for (size_t i = from; i < to; i++) {
        for (Panel *panel = galley->slices.items[i].panel; panel; panel = panel->outer) {
            panel->shape = NULL;
        }
    }
    return column;
}

Frame galley_column(Arena *arena, const Galley *galley, size_t from, size_t to)
{
    return galley_spaced_column(arena, galley, from, to, 0);
}

Frame galley_frame(const Galley *galley)
{
    return galley_column(galley->arena, galley, 0, galley->slices.len);
}
