/* A theme's theme.conf, as printing uses it. */
#pragma once

#include "pdf/layout/setter.h"
#include "site/theme.h"

typedef enum { MEDIUM_PAGE, MEDIUM_CARD, MEDIUM_BOOK, MEDIUM_COUNT } Medium;

typedef struct {
    Styles styles[MEDIUM_COUNT];
    Map colours; /* by category, to a Colour */
    Map emblems; /* by category, to an Emblem */
    Hash hash;
} Stylesheet;

/* Reports every mistake. Without `fonts` it serves for colours, but not for layout. */
const Stylesheet *stylesheet_read(Arena *arena, const Theme *theme, Fonts *fonts, Diags *diags);

/* Each gives that of `default`, if the category has none. */
Colour stylesheet_colour(const Stylesheet *stylesheet, Arena *arena, Str category);
Emblem stylesheet_emblem(const Stylesheet *stylesheet, Arena *arena, Str category);
