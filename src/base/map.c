/* Open addressing with linear probing, kept at most half full. */
#include "base/map.h"

#include "base/hash.h"

enum { FIRST_SLOT_COUNT = 16 };

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const Map *map, Str key)
{
    size_t mask = map->slot_count - 1;
    size_t at = hash_short(key) & mask;
    while (map->slots[at] && !str_eq(map->entries.items[map->slots[at] - 1].key, key)) {
        at = (at + 1) & mask;
    }
    return &map->slots[at];
}

static void grow(Arena *arena, Map *map)
{
    map->slot_count = map->slot_count ? map->slot_count * 2 : FIRST_SLOT_COUNT;
    map->slots = NEW_ARRAY(arena, uint32_t, map->slot_count);
    for (size_t i = 0; i < map->entries.len; i++) {
        *find_slot(map, map->entries.items[i].key) = (uint32_t)i + 1;
    }
}

void *map_get(const Map *map, Str key)
{
    uint32_t slot = map->slots ? *find_slot(map, key) : 0;
    return slot ? map->entries.items[slot - 1].value : NULL;
}

bool map_has(const Map *map, Str key)
{
    return map->slots && *find_slot(map, key);
}

bool map_put(Arena *arena, Map *map, Str key, const void *value)
{
    if (map->entries.len * 2 >= map->slot_count) {
        grow(arena, map);
    }

    uint32_t *slot = find_slot(map, key);
    if (*slot) {
        map->entries.items[*slot - 1].value = (void *)value;
        return false;
    }
    VEC_PUSH(arena, &map->entries, (MapEntry){key, (void *)value});
    *slot = (uint32_t)map->entries.len;
    return true;
}
