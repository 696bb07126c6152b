/* Copies of objects, by which later changes to them can be undone. A zeroed savepoint is empty. */
#pragma once

#include "base/vec.h"

typedef struct {
    void *object;
    const void *copy;
    size_t size;
} SavedObject;

typedef VEC(SavedObject) Savepoint;

#define SAVEPOINT_ADD(arena, savepoint, object)                                                    \
    savepoint_add((arena), (savepoint), (object), sizeof *(object))

void savepoint_add(Arena *arena, Savepoint *savepoint, void *object, size_t size);

/* Gives each object the bytes that it had when it was added. This can be done again and again. */
void savepoint_restore(const Savepoint *savepoint);
