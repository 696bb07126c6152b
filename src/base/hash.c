/* XXH3 behind the project's types. */
#include "base/hash.h"

#include <inttypes.h>
#include <xxhash.h>

struct Hasher {
    XXH3_state_t *state;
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

static void release_state(void *state)
{
    XXH3_freeState(state);
}

Hasher *hasher_new(Arena *arena)
{
    Hasher *hasher = NEW(arena, Hasher);
    hasher->state = must_allocate(XXH3_createState());
    arena_defer(arena, release_state, hasher->state);
    XXH3_128bits_reset(hasher->state);
    return hasher;
}

void hasher_add(Hasher *hasher, Str bytes)
{
    hasher_add_int(hasher, (long long)bytes.len);
    XXH3_128bits_update(hasher->state, bytes.data, bytes.len);
}

void hasher_add_int(Hasher *hasher, long long number)
{
    XXH3_128bits_update(hasher->state, &number, sizeof number);
}

void hasher_add_hash(Hasher *hasher, Hash hash)
{
    XXH3_128bits_update(hasher->state, &hash, sizeof hash);
}

Hash hasher_result(const Hasher *hasher)
{
    XXH128_hash_t hash = XXH3_128bits_digest(hasher->state);
    return (Hash){hash.low64, hash.high64};
}
