/* Running text as a row of measured pieces, with the places where a line may end. */
#pragma once

#include "pdf/layout/setter.h"
#include "pdf/text/words.h"
#include "text/typography.h"

/* Some glyphs of a word; or an image, which has a line to itself; or else an empty line. */
typedef struct {
    const Word *word;
    const Image *image;
    const Look *look;
    double width;
    double gap; /* the width of the joint's space or hyphen */
    uint16_t from;
    uint16_t to;
    WordBreak joint;
} Piece;

typedef struct {
    const Setter *setter;
    Arena *arena; /* for the pieces, which frames do not need */
    VEC(Piece) pieces;
    Typography typography;
} Prose;

/* The narrowest that text can be set without forcing a break, and its width with no wrapping. */
typedef struct {
    double least;
    double most;
    double snug; /* the narrowest that looks well: one line, if it has only two words */
} Extent;

Prose prose_new(const Setter *setter);
void prose_free(Prose *prose);

/* Adds the text of a node and of all within it. Each inner block starts a line. */
void prose_add(Prose *prose, const Node *node, const Look *look);
void prose_add_text(Prose *prose, Str text, const Look *look);

/* Lets a line end inside any word that is wider than `width`. */
void prose_loosen(Prose *prose, double width);

/* If the prose is wider than `width`, ends it with an ellipsis where it fits, and makes new prose
 * of the rest. False if it was left whole. */
bool prose_cut(Prose *prose, double width, Prose *rest);

/* Whether a line should not end before the piece with this number, though a space comes first. */
bool prose_is_tied(const Prose *prose, size_t number);

Extent prose_extent(const Prose *prose);
Extent prose_extent_of(const Setter *setter, const Node *node, const Look *look);

/* The size at which an image prints, if there is room. */
Size prose_image_size(const Piece *piece);
