/* Computes 128-bit hashes with the XXH3 algorithm. */
#include "base/hash.h"

#include <inttypes.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Values are mostly a few bytes long, and XXH3 is much quicker on a block of them at once. Each
 * block starts with the hash of those before it. */
enum { BLOCK_SIZE = 8192 };

struct Hasher {
    size_t used;
    char block[BLOCK_SIZE];
};

Hash hash_of(Str bytes)
{
    XXH128_hash_t hash = XXH3_128bits(bytes.data, bytes.len);
    return (Hash){hash.low64, hash.high64};
}

uint64_t hash_short(Str bytes)
{
    return XXH3_64bits(bytes.data, bytes.len);
}

Str hash_hex(Arena *arena, Hash hash)
{
    return str_format(arena, "%016" PRIx64 "%016" PRIx64, hash.high, hash.low);
}

Hasher *hasher_new(Arena *arena)
{
    Hasher *hasher = arena_take(arena, sizeof(Hasher));
    hasher->used = sizeof(Hash);
    memset(hasher->block, 0, hasher->used);
    return hasher;
}

/* `size` is at most half a block. */
static inline void put(Hasher *hasher, const void *bytes, size_t size)
{
    if (hasher->used + size > BLOCK_SIZE) {
        Hash so_far = hasher_result(hasher);
        memcpy(hasher->block, &so_far, sizeof so_far);
        hasher->used = sizeof so_far;
    }
    memcpy(hasher->block + hasher->used, bytes, size);
    hasher->used += size;
}

void hasher_add(Hasher *hasher, Str bytes)
{
    hasher_add_int(hasher, (long long)bytes.len);
    if (bytes.len > BLOCK_SIZE / 2) {
        hasher_add_hash(hasher, hash_of(bytes));
    } else if (bytes.len) {
        put(hasher, bytes.data, bytes.len);
    }
}

void hasher_add_all(Hasher *hasher, StrList texts)
{
    hasher_add_int(hasher, (long long)texts.len);
    for (size_t i = 0; i < texts.len; i++) {
        hasher_add(hasher, texts.items[i]);
    }
}

void hasher_add_int(Hasher *hasher, long long number)
{
    put(hasher, &number, sizeof number);
}

void hasher_add_hash(Hasher *hasher, Hash hash)
{
    put(hasher, &hash, sizeof hash);
}

Hash hasher_result(const Hasher *hasher)
{
    return hash_of((Str){hasher->block, hasher->used});
}
