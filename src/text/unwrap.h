/* Text with hard line breaks: telling wrapped lines from new ones, and joining them again. */
#pragma once

#include "base/str.h"

/* The length of the longest line, in characters. */
size_t unwrap_width(Str text);

/* Whether the text ends as a sentence does. */
bool unwrap_ends_sentence(Str text);

/* Whether the first word of `line` would have fitted after `previous` with room to spare, so that
 * the break between them was meant. */
bool unwrap_is_break(Str previous, Str line, size_t width);

/* Halves of the words that a game hyphenates wherever they stand, as in "half-dead". Each list is
 * separated by '|', and may be NULL. */
typedef struct {
    const char *first_halves;
    const char *second_halves;
} Compounds;

/* Each paragraph on one line, or all of the text on one line; without the hyphens that wrapping
 * left in words. */
Str unwrap_paragraphs(Arena *arena, Str text, const Compounds *compounds);
Str unwrap_line(Arena *arena, Str text, const Compounds *compounds);
