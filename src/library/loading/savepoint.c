/* Saves and restores the bytes of objects. */
#include "library/loading/savepoint.h"

#include <string.h>

void savepoint_add(Arena *arena, Savepoint *savepoint, void *object, size_t size)
{
    const void *copy = memcpy(arena_alloc(arena, 1, size), object, size);
    VEC_PUSH(arena, savepoint, (SavedObject){object, copy, size});
}

void savepoint_restore(const Savepoint *savepoint)
{
    for (size_t i = 0; i < savepoint->len; i++) {
        const SavedObject *saved = &savepoint->items[i];
        memcpy(saved->object, saved->copy, saved->size);
    }
}
