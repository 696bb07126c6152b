/* Searches text for any of a few bytes, sixteen at a step. Escaping and typography spend most of
 * their time passing over text that needs nothing done to it. */
#pragma once

#include "base/str.h"

#include <stdint.h>

/* GCC and Clang turn operations on this into the processor's vector instructions. */
typedef unsigned char ByteBlock __attribute__((vector_size(16)));

/* Marks each of sixteen bytes that is `wanted`. */
static inline ByteBlock bytes_marks_of(const char *bytes, char wanted)
{
    ByteBlock block;
    memcpy(&block, bytes, sizeof block);
    return (ByteBlock)(block == (unsigned char)wanted);
}

/* The offset of the first marked byte, or the size of the block. */
static inline size_t bytes_first_marked(ByteBlock marks)
{
    uint64_t halves[2];
    memcpy(halves, &marks, sizeof halves);
    if (!(halves[0] | halves[1])) {
        return sizeof marks;
    }

    uint64_t half = halves[0] ? halves[0] : halves[1];
    bool first_is_lowest = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    int bits = first_is_lowest ? __builtin_ctzll(half) : __builtin_clzll(half);
    return (halves[0] ? 0 : sizeof half) + (size_t)bits / 8;
}

static inline __attribute__((always_inline)) size_t bytes_find_in_block(const char *bytes, Str set,
                                                                        unsigned char below)
{
    ByteBlock block;
    memcpy(&block, bytes, sizeof block);
    ByteBlock marks = (ByteBlock)(block < below);
#pragma GCC unroll 16
    for (size_t i = 0; i < set.len; i++) {
        marks |= bytes_marks_of(bytes, set.data[i]);
    }
    return bytes_first_marked(marks);
}

/* The offset of the first byte from `at` on that is in `set` or less than `below`; or else the
 * text's length. It is quick only if `set` is a literal. */
static inline __attribute__((always_inline)) size_t bytes_find(Str text, size_t at, Str set,
                                                               unsigned char below)
{
    for (; at + sizeof(ByteBlock) <= text.len; at += sizeof(ByteBlock)) {
        size_t found = bytes_find_in_block(text.data + at, set, below);
        if (found < sizeof(ByteBlock)) {
            return at + found;
        }
    }

    for (; at < text.len; at++) {
        bool is_wanted = (unsigned char)text.data[at] < below;
#pragma GCC unroll 16
        for (size_t i = 0; i < set.len; i++) {
            is_wanted = is_wanted || text.data[at] == set.data[i];
        }
        if (is_wanted) {
            return at;
        }
    }
    return text.len;
}
