/* Checks a spell once it is read, for the signs of a file that was misread. The checks are the same
 * for every format and game. */
#pragma once

#include "spells/loader.h"

typedef struct {
    const char *key; /* of the field that it came from */
    Str text;
} AuditedValue;

typedef VEC(AuditedValue) AuditedValues;

/* Warns if the description holds a stat block, or if one of the values holds another
 * field's label, a program's name for a field, or true or false. Does nothing without
 * `loader->notes`. missing_fields_warn calls it. */
void audit_spell(SpellLoader *loader, AuditedValues values);
