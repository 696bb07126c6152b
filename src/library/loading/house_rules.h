/* Applies house rules: the rows that change another record, which they name with `amends`. */
#pragma once

#include "library/load.h"

/* Replaces each amended record with one derived from its row with the changes laid over it. */
void house_rules_apply(Arena *arena, MutableRecords *records, SystemRows amendments, Diags *diags);
