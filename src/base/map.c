/* A hash table that uses open addressing with linear probing, and is kept at most half full. */
#include "base/map.h"

#include "base/hash.h"

enum { FIRST_SLOT_COUNT = 16 };

/* The slot that holds the key, or the empty one where it belongs. */
static MapSlot *find_slot(const Map *map, Str key, uint32_t hash)
{
    size_t mask = map->slot_count - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        MapSlot *slot = &map->slots[at];
        if (!slot->place ||
            (slot->hash == hash && str_eq(map->entries.items[slot->place - 1].key, key))) {
            return slot;
        }
    }
}

static void grow(Arena *arena, Map *map)
{
    const MapSlot *old = map->slots;
    size_t old_count = map->slot_count;
    map->slot_count = old_count ? old_count * 2 : FIRST_SLOT_COUNT;
    map->slots = NEW_ARRAY(arena, MapSlot, map->slot_count);

    for (size_t i = 0; i < old_count; i++) {
        if (old[i].place) {
            *find_slot(map, map->entries.items[old[i].place - 1].key, old[i].hash) = old[i];
        }
    }
}

static uint32_t place_of(const Map *map, Str key)
{
    return map->slots ? find_slot(map, key, (uint32_t)hash_short(key))->place : 0;
}

void *map_get(const Map *map, Str key)
{
    uint32_t place = place_of(map, key);
    return place ? map->entries.items[place - 1].value : NULL;
}

bool map_has(const Map *map, Str key)
{
    return place_of(map, key) != 0;
}

bool map_put(Arena *arena, Map *map, Str key, const void *value)
{
    if (map->entries.len * 2 >= map->slot_count) {
        grow(arena, map);
    }

    uint32_t hash = (uint32_t)hash_short(key);
    MapSlot *slot = find_slot(map, key, hash);
    if (slot->place) {
        map->entries.items[slot->place - 1].value = (void *)value;
        return false;
    }
    VEC_PUSH(arena, &map->entries, (MapEntry){key, (void *)value});
    *slot = (MapSlot){hash, (uint32_t)map->entries.len};
    return true;
}

StrList map_keys(Arena *arena, const Map *map)
{
    StrList keys = {0};
    for (size_t i = 0; i < map->entries.len; i++) {
        VEC_PUSH(arena, &keys, map->entries.items[i].key);
    }
    return keys;
}
