/* Region allocation: many small objects, freed together. One thread uses an arena at a time. */
#pragma once

#include <stddef.h>

typedef struct Arena Arena;

#define NEW(arena, Type) ((Type *)arena_alloc((arena), 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

Arena *arena_new(void);
void arena_free(Arena *arena);

/* A new arena that is freed with `parent`: the way to give a worker thread lasting memory. */
Arena *arena_child(Arena *parent);

/* Frees every allocation and leaves the arena ready for use. */
void arena_reset(Arena *arena);

/* Zeroed memory. Never NULL: running out of memory ends the program. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* Enlarges a block, or makes one from NULL. The old address may die; new bytes are not zeroed. */
void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));

/* Calls `release(handle)` when the arena is reset or freed, latest first. For library handles. */
void arena_defer(Arena *arena, void (*release)(void *handle), void *handle);

/* Returns what a library allocated, or ends the program if that is NULL. */
void *must_allocate(void *allocation) __attribute__((returns_nonnull));
