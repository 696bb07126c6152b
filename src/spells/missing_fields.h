/* Warns of a part that a spell lacks, where the likely cause is a column or key with a name that
 * is not known. */
#pragma once

#include "spells/loader.h"

/* A table of these ends with a NULL key. */
typedef struct {
    const char *key;   /* of the field, for the message */
    const char *facts; /* it is missing if the spell has none of these facts */
    const char *words; /* a field of the user's own with one of these in its name may be it */
    bool required;     /* every spell has it */
} ExpectedField;

/* Call it once the spell's facts and description are in place. It runs audit_spell too. Lists are
 * separated by '|'. */
void missing_fields_warn(SpellLoader *loader, const ExpectedField *all);
