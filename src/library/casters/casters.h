/* Reads a caster from the keys of a saved query, a volume's attributes or a command's options. */
#pragma once

#include "casting/caster.h"
#include "library/library.h"

/* What reading a caster needs. The library need not have its scope yet. */
typedef struct {
    Arena *arena;
    Diags *diags;
    const Library *library;
    const QueryScope *scope; /* knows the classes' names */
} CasterReader;

/* Reports every mistake, and leaves out what was wrong. NULL if no field is given. */
Caster *casters_read(const CasterReader *reader, const CasterFields *fields);

/* Reads a list such as "Magic Missile x2; Fireball +empower" into `caster->prepared`. */
void casters_read_prepared(const CasterReader *reader, Caster *caster);

/* Gives a saved query its caster, and includes the spells that are prepared; or, if it chooses none
 * in any way, all that the caster can cast. */
void casters_define(const CasterReader *reader, const SavedQuery *saved,
                    QueryDefinition *definition);

/* The caster of a saved query that the query narrows down, or else one with just the class that it
 * is about. NULL if there is neither. */
const Caster *casters_of_query(Arena *arena, const Query *query);
