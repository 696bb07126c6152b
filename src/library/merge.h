/* Makes one record of those that overlapping files repeat. */
#pragma once

#include "library/load.h"

/* Keeps the first of the records that share a kind and a slug. Any other must be identical to it,
 * or it is an error that names both. */
void merge_repeats(Arena *arena, MutableRecords *records, Diags *diags);
