/* Fingerprints: 128-bit hashes that tell whether two things are the same. */
#pragma once

#include "base/str.h"

#include <stdint.h>

typedef struct {
    uint64_t low;
    uint64_t high;
} Hash;

/* Hashes a sequence of values. Each is delimited, so "ab","c" differs from "a","bc". */
typedef struct Hasher Hasher;

Hash hash_of(Str bytes);

/* A quicker, shorter hash for tables. */
uint64_t hash_short(Str bytes);

static inline bool hash_eq(Hash a, Hash b)
{
    return a.low == b.low && a.high == b.high;
}

/* 32 hexadecimal digits. */
Str hash_hex(Arena *arena, Hash hash);

Hasher *hasher_new(Arena *arena);
void hasher_add(Hasher *hasher, Str bytes);
void hasher_add_all(Hasher *hasher, StrList texts);
void hasher_add_int(Hasher *hasher, long long number);
void hasher_add_hash(Hasher *hasher, Hash hash);
Hash hasher_result(const Hasher *hasher);
