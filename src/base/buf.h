/* A byte string that grows in an arena. */
#pragma once

#include "base/str.h"

typedef struct {
    Arena *arena;
    char *data;
    size_t len;
    size_t cap;
} Buf;

static inline Buf buf_new(Arena *arena)
{
    return (Buf){.arena = arena};
}

/* The slow path of buf_reserve. */
void buf_grow(Buf *buf, size_t count);

/* Room for `count` more bytes and a NUL. Write at the result, then add to `len`. */
static inline char *buf_reserve(Buf *buf, size_t count)
{
    if (buf->len + count >= buf->cap) {
        buf_grow(buf, count);
    }
    return buf->data + buf->len;
}

static inline void buf_add_char(Buf *buf, char c)
{
    *buf_reserve(buf, 1) = c;
    buf->len++;
}

static inline void buf_add(Buf *buf, Str text)
{
    if (text.len) {
        memcpy(buf_reserve(buf, text.len), text.data, text.len);
        buf->len += text.len;
    }
}

void buf_add_int(Buf *buf, long long number);
void buf_format(Buf *buf, const char *format, ...) PRINTF_LIKE(2, 3);
void buf_vformat(Buf *buf, const char *format, va_list args) PRINTF_LIKE(2, 0);

/* The contents with a NUL after them, valid until the buffer is next added to. */
static inline Str buf_str(Buf *buf)
{
    *buf_reserve(buf, 0) = '\0';
    return (Str){buf->data, buf->len};
}
