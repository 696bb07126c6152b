/* Growable arrays in an arena. A zeroed vector is empty. Pushing may move the items. */
#pragma once

#include "base/arena.h"

#include <stdlib.h>

#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t len;                                                                                \
        size_t cap;                                                                                \
    }

/* Appends the last argument, which may be a compound literal and must not mention the vector. */
#define VEC_PUSH(arena, vec, ...)                                                                  \
    ((vec)->items =                                                                                \
         vec_make_room((arena), (vec)->items, (vec)->len, &(vec)->cap, sizeof *(vec)->items),      \
     (vec)->items[(vec)->len] = (__VA_ARGS__), (void)(vec)->len++)

/* Makes room for `count` items in all, so that pushing up to that many moves none. */
#define VEC_RESERVE(arena, vec, count)                                                             \
    ((void)((vec)->items =                                                                         \
                vec_reserve((arena), (vec)->items, &(vec)->cap, (count), sizeof *(vec)->items)))

#define VEC_LAST(vec) ((vec)->items[(vec)->len - 1])

/* Not stable: `compare` must break every tie, or the output would depend on the C library. */
#define VEC_SORT(vec, compare) vec_sort((vec)->items, (vec)->len, sizeof *(vec)->items, (compare))

static inline void *vec_reserve(Arena *arena, void *items, size_t *cap, size_t count, size_t size)
{
    if (count <= *cap) {
        return items;
    }
    size_t old_size = *cap * size;
    *cap = count;
    return arena_grow(arena, items, old_size, count * size);
}

static inline void *vec_make_room(Arena *arena, void *items, size_t len, size_t *cap, size_t size)
{
    if (items && len < *cap) {
        return items;
    }
    /* A list of large things, such as a file's rows, often has only one. */
    size_t least = size > 4 * sizeof(void *) ? 1 : 4;
    *cap = len * 2 < least ? least : len * 2;
    return items ? arena_grow(arena, items, len * size, *cap * size)
                 : arena_take(arena, *cap * size);
}

static inline void vec_sort(void *items, size_t len, size_t size,
                            int (*compare)(const void *, const void *))
{
    if (len > 1) {
        qsort(items, len, size, compare);
    }
}
