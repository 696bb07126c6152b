/* For tests of layout: the default styles, and the text that frames show. */
#pragma once

#include "pdf/layout/setter.h"
#include "site/print/stylesheet.h"

/* A line of text, placed on the outermost frame. */
typedef struct {
    Box box;
    Str text;
    const Item *item;
} ShownLine;

typedef VEC(ShownLine) ShownLines;

Typesetting default_typesetting(Arena *arena, Medium medium, Diags *diags);

/* Turned groups are passed over. */
ShownLines shown_lines(Arena *arena, const Frame *frame);

/* The first line that holds `text`, or NULL. */
const ShownLine *line_with(ShownLines lines, const char *text);
