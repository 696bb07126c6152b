/* Text with hard line breaks: telling wrapped lines from new ones, and joining them again. */
#pragma once

#include "base/str.h"

/* The length of the longest line, in characters. */
size_t wrapping_width(Str text);

/* Whether the text ends as a sentence does. */
bool ends_in_full_stop(Str text);

/* Whether the first word of `line` would have fitted after `previous` with room to spare, so that
 * the break between them was meant. */
bool wrapping_is_break(Str previous, Str line, size_t width);

/* Paragraphs on one line each, without the hyphens that wrapping left in words. */
Str wrapping_undo(Arena *arena, Str text);
