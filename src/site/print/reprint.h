/* Reprints. A deck's PDF lists a fingerprint of each card's front, including those that it left
 * out, so any deck can be the starting point for the next. */
#pragma once

#include "base/buf.h"
#include "pdf/document/card.h"

typedef struct {
    Map printed; /* the set of fingerprints in the earlier deck */
    Buf list;    /* those of this one */
} Reprint;

/* One with no earlier deck, which needs every card. */
Reprint reprint_new(Arena *arena);

/* False after an error. */
bool reprint_read(Reprint *reprint, const Source *deck, Diags *diags);

/* Lists a card, and returns whether the earlier deck lacks it. */
bool reprint_needs(Reprint *reprint, const Card *card);

/* The list, to be kept in the new deck. */
Str reprint_finish(Reprint *reprint);
