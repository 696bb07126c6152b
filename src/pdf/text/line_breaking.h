/* Chooses where the lines of a paragraph end. */
#pragma once

#include "pdf/text/measured_text.h"

typedef struct {
    double first_width;
    double other_width;
    double type_size;
    bool justified;
} LineShape;

/* The pieces from `from` up to `to`. */
typedef struct {
    size_t from;
    size_t to;
    double width;  /* with its spaces as they are, and any hyphen */
    double spaces; /* how much of that is spaces */
} Line;

typedef VEC(Line) LineList;

/* The lines live in the prose's arena. A justified one may need its spaces squeezed a little. */
LineList break_lines(const Prose *prose, LineShape shape);
