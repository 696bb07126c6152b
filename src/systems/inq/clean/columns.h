/* A page of two columns that was copied with its layout, so that each line has a piece of both. */
#pragma once

#include "base/str.h"

/* How many characters of each line come before the right-hand column; 0 if there is only one. */
size_t inq_columns_find(Str text);

/* The offset in `line` that follows its first `width` characters. */
size_t inq_columns_cut(Str line, size_t width);
