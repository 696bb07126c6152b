/* Noticing a field of the user's own that is probably a misspelt known one. */
#pragma once

#include "read/row.h"
#include "read/schema.h"

typedef struct FieldSpellChecker FieldSpellChecker;

FieldSpellChecker *spelling_new(Arena *arena, const Schema *schema);

/* Warns once for each such field among the rows of one file. */
void spelling_check(FieldSpellChecker *spelling, RowList rows, Diags *diags);
