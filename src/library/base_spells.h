/* "This spell functions like X": finding X. */
#pragma once

#include "library/names.h"

/* Sets each record's base, and cuts its base_name down to the words that name it. */
void bases_resolve(MutableRecords records, const Names *names);

/* Lets each system complete its records from their bases. Call it once it is known which records
 * are published, since nothing may be taken from one that is not. */
void bases_inherit(Arena *arena, MutableRecords records);
