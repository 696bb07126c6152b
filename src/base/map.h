/* A hash table from strings to pointers. A zeroed map is empty. Keys are not copied. */
#pragma once

#include "base/str.h"

#include <stdint.h>

typedef struct {
    Str key;
    void *value;
} MapEntry;

typedef struct {
    uint32_t hash;  /* spares a look at the key, which is far away in memory */
    uint32_t place; /* an index into the entries plus one, or 0 */
} MapSlot;

typedef struct {
    VEC(MapEntry) entries; /* in the order of first insertion */
    MapSlot *slots;
    size_t slot_count;
} Map;

/* NULL if the key is absent. */
void *map_get(const Map *map, Str key);
bool map_has(const Map *map, Str key);

/* Adds or replaces. Returns whether the key is new, so a map of NULLs serves as a set. */
bool map_put(Arena *arena, Map *map, Str key, const void *value);

/* In the order of first insertion. */
StrList map_keys(Arena *arena, const Map *map);
