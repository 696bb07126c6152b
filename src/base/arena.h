/* Region allocation: many small objects, freed together. One thread uses an arena at a time. */
#pragma once

#include <stdalign.h>
#include <stddef.h>
#include <string.h>

enum { ARENA_CHUNK_SIZE = 60 * 1024 };

/* The address sanitizer sees an overrun only when each block is an allocation of its own. */
#ifdef ARENA_SEPARATE_BLOCKS
enum { ARENA_LARGE_BLOCK = 1 };
#else
enum { ARENA_LARGE_BLOCK = ARENA_CHUNK_SIZE / 4 };
#endif

/* Its members are private. They are here so that arena_take can be inlined. */
typedef struct Arena {
    char *unused; /* the rest of the current shared chunk */
    size_t unused_size;
    char *first; /* the first shared chunk: it outlives a reset, so scratch work needs no malloc */
    struct ArenaChunk *chunks;
    struct ArenaDeferred *deferred;
} Arena;

#define NEW(arena, Type) ((Type *)memset(arena_take((arena), sizeof(Type)), 0, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc((arena), (count), sizeof(Type)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

Arena *arena_new(void);
void arena_free(Arena *arena);

/* A new arena that is freed with `parent`: the way to give a worker thread lasting memory. */
Arena *arena_child(Arena *parent);

/* Frees every allocation and leaves the arena ready for use. */
void arena_reset(Arena *arena);

static inline size_t arena_aligned(size_t size)
{
    return (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

/* The slow path of arena_take. */
void *arena_take_from_new_chunk(Arena *arena, size_t size) __attribute__((returns_nonnull));

/* Memory that is not zeroed. Never NULL: running out of memory ends the program. */
static inline void *arena_take(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_BLOCK || arena_aligned(size) >= arena->unused_size) {
        return arena_take_from_new_chunk(arena, size);
    }

    char *block = arena->unused;
    arena->unused += arena_aligned(size);
    arena->unused_size -= arena_aligned(size);
    return block;
}

/* Zeroed memory. */
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));

/* Enlarges a block, or makes one from NULL. The old address may die; new bytes are not zeroed. */
void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size)
    __attribute__((returns_nonnull));

/* Calls `release(handle)` when the arena is reset or freed, latest first. For library handles. */
void arena_defer(Arena *arena, void (*release)(void *handle), void *handle);

/* Returns what a library allocated, or ends the program if that is NULL. */
void *must_allocate(void *allocation) __attribute__((returns_nonnull));
