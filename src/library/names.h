/* Finding a record by any of the ways that people write its name. */
#pragma once

#include "library/load.h"

typedef struct Names Names;

const Names *names_new(Arena *arena, MutableRecords records);

/* Case and punctuation do not matter. A name beats a slug, a turned-round name ("greater sleep"
 * for "Sleep, Greater"), an alias and a file's name, in that order; then `preferred` (or NULL)
 * picks between kinds. A prefix such as "table:" insists on one. NULL if nothing has the name. */
Record *names_find(Arena *arena, const Names *names, Str name, const System *preferred);

/* Only a record of this system (NULL for any), and only by its name or its turned-round name: for
 * words that nobody marked as a link. */
Record *names_mentioned(Arena *arena, const Names *names, Str words, const System *system);

/* A record of another kind than `found` that answers to `name` just as well; or NULL. */
const Record *names_rival(Arena *arena, const Names *names, Str name, const Record *found);

/* Another record of the same system that the name fits as closely as `found`; or NULL. */
const Record *names_equal_fit(Arena *arena, const Names *names, Str name, const Record *found);

/* Hints "did you mean". For one thread at a time. */
void names_suggest(Diag *diag, const Names *names, Str name);
