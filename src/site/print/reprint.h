/* Reprints. A deck's PDF lists a fingerprint of each card's front, including those that it left
 * out, so any deck can be the starting point for the next. */
#pragma once

#include "pdf/card.h"

/* Adds the fingerprints that an earlier deck lists to a set. False after an error. */
bool reprint_read(Arena *arena, const Source *deck, Map *printed, Diags *diags);

/* Removes the cards whose fingerprints are in the set, and returns the list for the new deck. */
Str reprint_sift(Arena *arena, CardList *cards, const Map *printed);
