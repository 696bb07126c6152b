/* The built-in drawings that a theme can use as emblems. */
#pragma once

#include "pdf/layout/frame.h"

/* NULL if there is none of that name. */
const Outline *drawing_named(Arena *arena, Str name);

StrList drawing_names(Arena *arena);
