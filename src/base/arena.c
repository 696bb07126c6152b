/* Allocates arena memory. Small blocks are cut from shared chunks, and a large block gets a chunk
 * of its own that can be resized. */
#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    struct ArenaChunk **link; /* the pointer that leads here */
    alignas(max_align_t) char bytes[];
} Chunk;

typedef struct ArenaDeferred {
    struct ArenaDeferred *next;
    void (*release)(void *handle);
    void *handle;
} Deferred;

static _Noreturn void out_of_memory(void)
{
    fputs("spellpress: error: out of memory\n", stderr);
    _Exit(EXIT_FAILURE); /* safe at any moment, since outputs are renamed into place whole */
}

void *must_allocate(void *allocation)
{
    if (!allocation) {
        out_of_memory();
    }
    return allocation;
}

static char *relink(Chunk *chunk)
{
    *chunk->link = chunk;
    if (chunk->next) {
        chunk->next->link = &chunk->next;
    }
    return chunk->bytes;
}

static char *add_chunk(Arena *arena, void *memory)
{
    Chunk *chunk = must_allocate(memory);
    chunk->next = arena->chunks;
    chunk->link = &arena->chunks;
    return relink(chunk);
}

static void start_shared_chunk(Arena *arena)
{
    if (arena->first) {
        arena->unused = add_chunk(arena, malloc(sizeof(Chunk) + ARENA_CHUNK_SIZE));
    } else {
        arena->first = must_allocate(malloc(ARENA_CHUNK_SIZE));
        arena->unused = arena->first;
    }
    arena->unused_size = ARENA_CHUNK_SIZE;
}

void *arena_take_from_new_chunk(Arena *arena, size_t size)
{
    if (size >= ARENA_LARGE_BLOCK) {
        return add_chunk(arena, malloc(sizeof(Chunk) + size));
    }

    start_shared_chunk(arena);
    char *block = arena->unused;
    arena->unused += arena_aligned(size);
    arena->unused_size -= arena_aligned(size);
    return block;
}

Arena *arena_new(void)
{
    return must_allocate(calloc(1, sizeof(Arena)));
}

void arena_reset(Arena *arena)
{
    for (Deferred *deferred = arena->deferred; deferred; deferred = deferred->next) {
        deferred->release(deferred->handle);
    }

    while (arena->chunks) {
        Chunk *next = arena->chunks->next;
        free(arena->chunks);
        arena->chunks = next;
    }
    *arena = (Arena){.first = arena->first,
                     .unused = arena->first,
                     .unused_size = arena->first ? ARENA_CHUNK_SIZE : 0};
}

void arena_free(Arena *arena)
{
    arena_reset(arena);
    free(arena->first);
    free(arena);
}

static void release_child(void *child)
{
    arena_free(child);
}

Arena *arena_child(Arena *parent)
{
    Arena *child = arena_new();
    arena_defer(parent, release_child, child);
    return child;
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t total = 0;
    if (__builtin_mul_overflow(count, size, &total) || total > PTRDIFF_MAX) {
        out_of_memory();
    }
    return memset(arena_take(arena, total), 0, total);
}

/* The small block that was cut last can grow where it lies, while it stays small. */
static bool grow_in_place(Arena *arena, const char *block, size_t old_size, size_t new_size)
{
    size_t more = arena_aligned(new_size) - old_size;
    if (new_size >= ARENA_LARGE_BLOCK || block + old_size != arena->unused ||
        more > arena->unused_size) {
        return false;
    }

    arena->unused += more;
    arena->unused_size -= more;
    return true;
}

void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size)
{
    if (!block) {
        return arena_take(arena, new_size);
    }
    if (grow_in_place(arena, block, old_size, new_size)) {
        return block;
    }
    if (old_size < ARENA_LARGE_BLOCK) {
        return memcpy(arena_take(arena, new_size), block, old_size);
    }

    Chunk *chunk = (Chunk *)((char *)block - offsetof(Chunk, bytes));
    return relink(must_allocate(realloc(chunk, sizeof(Chunk) + new_size)));
}

void arena_defer(Arena *arena, void (*release)(void *handle), void *handle)
{
    Deferred *deferred = NEW(arena, Deferred);
    *deferred = (Deferred){.next = arena->deferred, .release = release, .handle = handle};
    arena->deferred = deferred;
}
