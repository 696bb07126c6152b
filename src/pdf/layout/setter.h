/* The state that every step of layout works with: the arena, the shaper, and the styles as they
 * apply to one record. */
#pragma once

#include "pdf/layout/style.h"
#include "text/typography.h"

/* The sign of a category of records: a drawing, a picture, or neither. */
typedef struct {
    const Outline *outline;
    const Image *picture;
} Emblem;

/* One record, as a formatter made it. */
typedef struct {
    Str name;
    Str address; /* that links to it have */
    const Node *document;
    Colour accent;
    Emblem emblem;
    Span span; /* for warnings */
} Article;

typedef VEC(Article) ArticleList;

/* What lasts for a whole PDF. */
typedef struct {
    Arena *arena;
    Diags *diags;
    Shaper *shaper;
    const Styles *styles;
    QuoteStyle quotes;
    Map images; /* by path; NULL for one that cannot be printed */
    Map warned; /* the records that lack a character */

    /* For measured text, which frames do not need. It is reset whenever no Prose uses it. */
    Arena *scratch;
    size_t scratch_users;
} Typesetting;

/* Small enough to copy and change. */
typedef struct {
    Typesetting *job;
    Arena *arena; /* for frames */
    const Article *article;
    double scale;      /* of the sizes that styles give in points */
    double least_size; /* no style makes type smaller */
    double height;     /* of the columns that the text will flow into */
} Setter;

Setter setter_new(Typesetting *job, const Article *article, double height);

const Style *setter_style(const Setter *setter, const char *name);

/* The look of a whole document, and that of a part within another. */
Look setter_root(const Setter *setter);
Look setter_look(const Setter *setter, const Look *outer, const Style *style);

/* COLOUR_NONE unless the ink gives one. */
Colour setter_colour(const Setter *setter, Ink ink);

/* A style's background, border and corners. */
Paint setter_paint(const Setter *setter, const Style *style, const Look *look);

/* Shapes a word, and warns if no font has one of its characters. */
Word *setter_word(const Setter *setter, const Look *look, Str text);

/* NULL if the image cannot be printed, which is reported once. */
const Image *setter_image(const Setter *setter, const Target *target);
