/* Fills in embeds, such as ![[Town#Quay]], with the text that they name. */
#pragma once

#include "base/map.h"
#include "model/record.h"

typedef struct {
    Arena *arena;
    Diags *diags;
    Map sources;             /* by the address of a record's page */
    VEC(Record *) embedders; /* each once */
} Embeds;

/* Notes that a link in `from`, whose target is `embedded` and resolved, shows the text of `to`.
 * That is NULL for one that shows nothing, so that its paragraph goes if it is left empty. */
void embeds_add(Embeds *embeds, Record *from, const Record *to);

/* Replaces each such link with a region named "embed", once all links are resolved. One that would
 * show itself stays a link, with a warning. */
void embeds_fill(Embeds *embeds);
