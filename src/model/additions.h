/* Rows that only add fields to a record that is given elsewhere, as a list of a class's spells
 * does. Unlike a house rule, such a row changes nothing, and may name a record that the site lacks.
 */
#pragma once

#include "base/map.h"
#include "model/system.h"

/* The key of the field that names the record. */
#define ADDS_TO_KEY "adds_to"

/* A zeroed one is empty. */
typedef struct {
    Map rows; /* by the game and the name, to a RowList */
} Additions;

/* If the row is an addition, keeps it and returns true. */
bool additions_take(Arena *arena, Additions *additions, const System *system, const Row *row);

/* The row with the fields of its additions. One that has a `source` is only for a row with the same
 * source or none. */
Row additions_apply(Arena *arena, const Additions *additions, const System *system, Row row);
