/* Searches text for any of a few bytes, sixteen at a step. Escaping and typography spend most of
 * their time passing over text that needs nothing done to it. */
#pragma once

#include "base/buf.h"

#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* GCC and Clang turn operations on this into the processor's vector instructions. */
typedef unsigned char ByteBlock __attribute__((vector_size(16)));
typedef uint64_t ByteHalves __attribute__((vector_size(16)));

enum { FIRST_BYTE_IS_LOWEST = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ };

/* Up to eight bytes as a number whose lowest byte is the first. The reads overlap, so that none
 * goes past the end. */
ALWAYS_INLINE uint64_t bytes_load_few(const char *bytes, size_t count)
{
    if (count >= sizeof(uint32_t)) {
        uint32_t first = 0;
        uint32_t last = 0;
        memcpy(&first, bytes, sizeof first);
        memcpy(&last, bytes + count - sizeof last, sizeof last);
        return first | (uint64_t)last << 8 * (count - sizeof last);
    }

    const unsigned char *each = (const unsigned char *)bytes;
    return each[0] | (uint64_t)each[count / 2] << 8 * (count / 2) |
           (uint64_t)each[count - 1] << 8 * (count - 1);
}

/* The sixteen bytes from `at` on, with zeros for those past the end. `at` is inside the text. */
ALWAYS_INLINE ByteBlock bytes_load(Str text, size_t at)
{
    const char *bytes = text.data + at;
    size_t count = text.len - at;
    ByteBlock block = {0};

    if (count >= sizeof block) {
        memcpy(&block, bytes, sizeof block);
    } else if (!FIRST_BYTE_IS_LOWEST) {
        memcpy(&block, bytes, count);
    } else if (count > sizeof(uint64_t)) {
        uint64_t first = 0;
        uint64_t last = 0;
        memcpy(&first, bytes, sizeof first);
        memcpy(&last, bytes + count - sizeof last, sizeof last);
        block = (ByteBlock)(ByteHalves){first, last >> 8 * (sizeof block - count)};
    } else {
        block = (ByteBlock)(ByteHalves){bytes_load_few(bytes, count), 0};
    }
    return block;
}

/* A bit for each byte for which a comparison of blocks held. The lowest is for the first. */
ALWAYS_INLINE unsigned bytes_bits(ByteBlock marks)
{
#ifdef __SSE2__
    typedef char Chars __attribute__((vector_size(16)));
    return (unsigned)__builtin_ia32_pmovmskb128((Chars)marks);
#else
    unsigned bits = 0;
    ByteHalves halves = (ByteHalves)marks;
    for (unsigned i = 0; (halves[0] | halves[1]) && i < sizeof marks; i++) {
        bits |= (marks[i] & 1U) << i;
    }
    return bits;
#endif
}

/* A bit for each byte of the block that is in `set` or less than `below`. */
ALWAYS_INLINE unsigned bytes_among(ByteBlock block, Str set, unsigned char below)
{
    ByteBlock marks = (ByteBlock)(block < below);
#pragma GCC unroll 16
    for (size_t i = 0; i < set.len; i++) {
        marks |= (ByteBlock)(block == (unsigned char)set.data[i]);
    }
    return bytes_bits(marks);
}

/* The offset of the first byte from `at` on that is in `set` or less than `below`; or else the
 * text's length. It is quick only if `set` is a literal. */
ALWAYS_INLINE size_t bytes_find(Str text, size_t at, Str set, unsigned char below)
{
    for (; at < text.len; at += sizeof(ByteBlock)) {
        unsigned found = bytes_among(bytes_load(text, at), set, below);
        if (found) {
            return at + (size_t)__builtin_ctz(found); /* at most the first zero past the end */
        }
    }
    return text.len;
}

/* Whether the text has a byte that is in `set`. */
ALWAYS_INLINE bool bytes_has_any(Str text, Str set)
{
    return bytes_find(text, 0, set, 0) < text.len;
}

/* Like bytes_find, and adds the bytes that it passes over to `out`. */
ALWAYS_INLINE size_t bytes_copy_until(Buf *out, Str text, size_t at, Str set, unsigned char below)
{
    char *end = buf_reserve(out, text.len - at + sizeof(ByteBlock));
    size_t start = at;

    for (; at < text.len; at += sizeof(ByteBlock)) {
        ByteBlock block = bytes_load(text, at);
        memcpy(end + (at - start), &block, sizeof block);
        unsigned found = bytes_among(block, set, below);
        if (found) {
            at += (size_t)__builtin_ctz(found);
            break;
        }
    }

    at = at < text.len ? at : text.len;
    out->len += at - start;
    return at;
}
