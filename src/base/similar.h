/* Finding the word that a misspelling was meant to be. */
#pragma once

#include "base/str.h"

/* Edits (insert, delete, replace, swap) between two words, ignoring ASCII case.
 * SIZE_MAX if either is too long to be a word or a name. */
size_t similar_distance(Str a, Str b);

/* The first of the closest candidates, or empty if none is within about a third of its length. */
Str similar_closest(Str word, StrList candidates);
