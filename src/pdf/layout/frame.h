/* Frames: what layout makes and the writer draws. Lengths are in points, and y runs downwards
 * from the top left corner of the frame that holds an item. */
#pragma once

#include "pdf/font/shaper.h"
#include "pdf/layout/image.h"
#include "text/tree.h"

#define INCH 72.0
#define MM (INCH / 25.4)

/* How far a length may be off from rounding, and still fit. */
#define TOLERANCE 0.001

/* How far along its tangents a Bézier curve's handles lie, to make a quarter circle. */
#define CIRCLE_HANDLE 0.5523

typedef int32_t Colour; /* 0xRRGGBB */
enum { COLOUR_NONE = -1, COLOUR_BLACK = 0, COLOUR_WHITE = 0xFFFFFF };

typedef struct {
    double x;
    double y;
} Point;

typedef struct {
    double width;
    double height;
} Size;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} Box;

typedef struct {
    double size;
    double rise; /* above the baseline */
    Colour colour;
} Pen;

/* Some glyphs of a word, on a line. */
typedef struct {
    const Word *word;
    const Pen *pen;
    double x;
    uint16_t from;
    uint16_t to;
    bool spaced; /* a space follows it */
} Run;

typedef struct {
    Colour fill;
    Colour stroke;
    double line_width;
    double radius; /* of a rectangle's corners */
} Paint;

typedef enum { STEP_MOVE, STEP_LINE, STEP_CURVE } StepKind;

typedef struct {
    StepKind kind;
    Point points[3]; /* a curve has two handles and then its end; the others have only an end */
} OutlineStep;

/* Closed shapes in a square of side 1. One inside another is a hole in it. */
typedef VEC(OutlineStep) Outline;

typedef enum {
    ITEM_TEXT,
    ITEM_RECTANGLE,
    ITEM_POLYGON, /* with two points, a line */
    ITEM_OUTLINE, /* filled, and as large as its box */
    ITEM_IMAGE,
    ITEM_LINK,
    ITEM_ANCHOR, /* a place that links and bookmarks can lead to */
    ITEM_GROUP,
} ItemKind;

/* A group turns anticlockwise about its top left corner. */
typedef enum { TURN_NONE, TURN_QUARTER, TURN_HALF } Turn;

typedef struct Item Item;
struct Item {
    ItemKind kind;
    Item *next;
    Box box;
    union {
        struct {
            const Run *runs;
            size_t count;
            double baseline; /* below the top of the box */
        } text;
        struct {
            Paint paint;
            const Point *points; /* from the box's corner */
            size_t count;
            const Outline *outline;
        } shape;
        struct {
            const Item *first;
            Turn turn;
        } group;
        const Image *image;
        const Target *link;
        Str anchor;
    };
};

/* Items in the order of drawing and of reading. A zeroed frame is empty. */
typedef struct {
    double width;
    double height;
    Item *first;
    Item *last;
} Frame;

typedef VEC(Frame) FrameList;

static inline Paint paint_fill(Colour colour)
{
    return (Paint){.fill = colour, .stroke = COLOUR_NONE};
}

static inline Paint paint_stroke(Colour colour, double line_width)
{
    return (Paint){.fill = COLOUR_NONE, .stroke = colour, .line_width = line_width};
}

static inline bool paint_shows(Paint paint)
{
    return paint.fill != COLOUR_NONE || paint.stroke != COLOUR_NONE;
}

/* `strength` of the colour, from 0 to 1, on white. */
Colour colour_tint(Colour colour, double strength);

Box box_inset(Box box, double margin);

Item *frame_add(Arena *arena, Frame *frame, ItemKind kind, Box box);
Item *frame_add_rectangle(Arena *arena, Frame *frame, Box box, Paint paint);
void frame_add_line(Arena *arena, Frame *frame, Point from, Point to, Paint paint);

/* The points are not copied. */
void frame_add_polygon(Arena *arena, Frame *frame, Point origin, const Point *points, size_t count,
                       Paint paint);

/* Adds nothing if the image is NULL. */
void frame_add_image(Arena *arena, Frame *frame, Box box, const Image *image);

/* Shares the items of `part`, which is finished. */
Item *frame_place(Arena *arena, Frame *frame, const Frame *part, double x, double y);

/* Covers all that the frame would put on paper. */
Hash frame_hash(Arena *arena, const Frame *frame);
