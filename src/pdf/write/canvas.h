/* The drawing operators of one page. Places are in PDF's own terms: y runs upwards. */
#pragma once

#include "pdf/layout/frame.h"
#include "pdf/write/embed_font.h"

/* What the operators so far have set, so that none is repeated. Lengths are in hundredths. */
typedef struct {
    Colour fill;
    Embedding *font;
    long size;
    long rise;
} CanvasState;

typedef struct {
    Buf *out;
    HPDF_Dict page; /* or a form: whatever lists the fonts and images in use */
    CanvasState state;

    bool in_text;  /* between BT and ET */
    bool in_array; /* of strings and shifts */
    bool in_string;
    long line_x; /* where the line began, in hundredths */
    long line_y;
    double pen_x; /* where the next glyph would go */
} Canvas;

Canvas canvas_new(Buf *out, HPDF_Dict page);
void canvas_finish(Canvas *canvas);

/* `corner` is the top left one. */
void canvas_rectangle(Canvas *canvas, Point corner, Size size, Paint paint);
void canvas_outline(Canvas *canvas, Point corner, Size size, const Outline *outline, Colour fill);

/* Draws an image upright at `size`, in the middle of the box and cut off at its edges. */
void canvas_image(Canvas *canvas, Point corner, Size box, Size size, HPDF_Dict image,
                  int orientation);

/* Draws a form as high as the page, `x` from its left edge. */
void canvas_form(Canvas *canvas, double x, HPDF_Dict form);

/* The points are as a frame has them: right of and below `origin`. */
void canvas_polygon(Canvas *canvas, Point origin, const Point *points, size_t count, Paint paint);

/* Starts a line of text at a point on its baseline, and draws a run at `x` on it. */
void canvas_start_line(Canvas *canvas, Point start);
void canvas_run(Canvas *canvas, const Run *run, Embedding *font, double x);

/* Between these two, the origin is at `corner` and the axes are turned. */
CanvasState canvas_turn(Canvas *canvas, Point corner, Turn turn);
void canvas_restore(Canvas *canvas, CanvasState state);
