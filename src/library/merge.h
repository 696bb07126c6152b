/* Making one record of several rows: repeats in overlapping files, and house rules. */
#pragma once

#include "library/load.h"

/* Keeps the first of the records that share a kind and a slug. Any other must be identical to it,
 * or it is an error that names both. */
void merge_repeats(Arena *arena, MutableRecords *records, Diags *diags);

/* Replaces each amended record with one derived from its row with the changes laid over it. */
void merge_amendments(Arena *arena, MutableRecords *records, SystemRows amendments, Diags *diags);
