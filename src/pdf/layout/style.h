/* How the parts of a document look. A theme gives a style to each part, by name. */
#pragma once

#include "base/map.h"
#include "pdf/layout/frame.h"

typedef struct {
    double amount;
    bool relative; /* to the type size; if not, it is in points */
} Length;

typedef enum { INK_INHERITED, INK_NONE, INK_FIXED, INK_ACCENT } InkKind;

/* A colour, which may be a tint of the record's own. */
typedef struct {
    InkKind kind;
    Colour colour;
    double strength;
} Ink;

typedef enum { SWITCH_INHERITED, SWITCH_ON, SWITCH_OFF } Switch;
typedef enum { FLUSH_INHERITED, FLUSH_LEFT, FLUSH_CENTRE, FLUSH_RIGHT, FLUSH_BOTH } Flush;

/* How stat lines are set. */
typedef enum {
    LAYOUT_INHERITED,
    LAYOUT_RUN_IN,
    LAYOUT_ALIGNED,
    LAYOUT_GRID,  /* a table with one row of labels; it also gives tables equal columns */
    LAYOUT_ROWS,  /* in fixed places, with each label beside its value */
    LAYOUT_CELLS, /* in fixed places, with each label above its value */
} Layout;

enum { MOST_COLUMNS = 4 };

typedef struct {
    Length vertical;
    Length horizontal;
} Padding;

/* A zeroed style changes nothing. */
typedef struct {
    /* These pass to the parts within. */
    const Family *family;
    Length size;
    double leading;
    Switch bold;
    Switch italic;
    Switch small_caps;
    Switch hyphenate;
    Switch highlight; /* dice and saves */
    Ink colour;
    Flush flush;
    Layout layout;
    int columns;

    /* These belong to the part's own box. */
    Length space_above;
    Length space_below;
    Length indent;
    Padding padding;
    Length radius;
    Length height;     /* of a title's band, or the most for the pictures in a region */
    Length least_size; /* to which a card's body may shrink */
    Length binding;    /* what a book's inner margin has more than its outer */
    int rows;          /* how many rows of stats have fixed places; 0 for all */
    double split;      /* the share of a row of stats that the first one takes */
    const Image *picture;
    Ink background;
    Ink border;
    Ink bar; /* down the left side */
    Ink rule_above;
    Ink rule_below;
    Switch keep; /* on the same page as what follows */
    Switch show;
} Style;

/* Names to styles. That of "text" is the root, and gives a family and a size in points. */
typedef Map Styles;

/* The look of text, once every style around it has had its say. */
typedef struct {
    Pen pen;
    const Family *family;
    double leading;
    bool bold;
    bool italic;
    bool small_caps;
    bool hyphenate;
    bool highlight;
    bool underline;
    bool strike;
    bool verbatim; /* every space counts */
    Flush flush;
    Layout layout;
    int columns;
    double tallest_picture; /* or 0 */
    const Paint *badge;     /* behind the words; or NULL */
    const Target *link;
} Look;

/* The zeroed style if there is none of that name. */
const Style *style_find(const Styles *styles, Str name);

static inline double length_points(Length length, const Look *look)
{
    return length.relative ? length.amount * look->pen.size : length.amount;
}

static inline Face *look_face(const Look *look)
{
    return look->family->faces[look->bold][look->italic];
}

static inline double look_line_height(const Look *look)
{
    return look->pen.size * look->leading;
}
