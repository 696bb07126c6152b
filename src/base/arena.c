/* Allocates arena memory. Small blocks are cut from shared chunks, and a large block gets a chunk
 * of its own that can be resized. */
#define _DEFAULT_SOURCE /* madvise */
#include "base/arena.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CHUNK_SIZE = 60 * 1024 };

/* An arena that has filled this many chunks goes on in huge pages, since the system takes longer
 * to hand out small pages than the program takes to fill them. */
enum { SMALL_CHUNKS = 24, HUGE_PAGE_SIZE = 2 * 1024 * 1024 };

/* The address sanitizer sees an overrun only when each block is an allocation of its own. */
#ifdef ARENA_SEPARATE_BLOCKS
enum { LARGE_BLOCK = 1 };
#else
enum { LARGE_BLOCK = CHUNK_SIZE / 4 };
#endif

typedef struct Chunk {
    struct Chunk *next;
    struct Chunk **link; /* the pointer that leads here */
    alignas(max_align_t) char bytes[];
} Chunk;

typedef struct Deferred {
    struct Deferred *next;
    void (*release)(void *handle);
    void *handle;
} Deferred;

struct Arena {
    Chunk *chunks;
    char *first;  /* the first shared chunk: it outlives a reset, so scratch work needs no malloc */
    char *unused; /* the rest of the current shared chunk */
    size_t unused_size;
    size_t chunks_filled;
    Deferred *deferred;
};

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

static size_t aligned(size_t size)
{
    return (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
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

static void *huge_page(void)
{
    void *page = must_allocate(aligned_alloc(HUGE_PAGE_SIZE, HUGE_PAGE_SIZE));
#ifdef MADV_HUGEPAGE
    madvise(page, HUGE_PAGE_SIZE, MADV_HUGEPAGE);
#endif
    return page;
}

static void start_shared_chunk(Arena *arena)
{
    if (!arena->first) {
        arena->first = must_allocate(malloc(CHUNK_SIZE));
        arena->unused = arena->first;
        arena->unused_size = CHUNK_SIZE;
    } else if (++arena->chunks_filled < SMALL_CHUNKS) {
        arena->unused = add_chunk(arena, malloc(sizeof(Chunk) + CHUNK_SIZE));
        arena->unused_size = CHUNK_SIZE;
    } else {
        arena->unused = add_chunk(arena, huge_page());
        arena->unused_size = HUGE_PAGE_SIZE - sizeof(Chunk);
    }
}

static inline char *take(Arena *arena, size_t size)
{
    if (size >= LARGE_BLOCK) {
        return add_chunk(arena, malloc(sizeof(Chunk) + size));
    }

    size = aligned(size);
    if (!arena->first || size > arena->unused_size) {
        start_shared_chunk(arena);
    }

    char *block = arena->unused;
    arena->unused += size;
    arena->unused_size -= size;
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
    *arena = (Arena){.first = arena->first, .unused = arena->first, .unused_size = CHUNK_SIZE};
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
    return memset(take(arena, total), 0, total);
}

/* The small block that was cut last can grow where it lies, while it stays small. */
static bool grow_in_place(Arena *arena, const char *block, size_t old_size, size_t new_size)
{
    size_t more = aligned(new_size) - old_size;
    if (new_size >= LARGE_BLOCK || block + old_size != arena->unused || more > arena->unused_size) {
        return false;
    }

    arena->unused += more;
    arena->unused_size -= more;
    return true;
}

void *arena_grow(Arena *arena, void *block, size_t old_size, size_t new_size)
{
    if (!block) {
        return take(arena, new_size);
    }
    if (grow_in_place(arena, block, old_size, new_size)) {
        return block;
    }
    if (old_size < LARGE_BLOCK) {
        return memcpy(take(arena, new_size), block, old_size);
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
