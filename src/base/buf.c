/* Appending to a growing byte string. */
#include "base/buf.h"

#include <stdio.h>

enum { SMALLEST_BUFFER = 48 };

void buf_grow(Buf *buf, size_t count)
{
    size_t needed = buf->len + count + 1;
    size_t doubled = buf->cap ? buf->cap * 2 : SMALLEST_BUFFER;
    size_t cap = needed > doubled ? needed : doubled;

    buf->data = arena_grow(buf->arena, buf->data, buf->cap, cap);
    buf->cap = cap;
}

/* Several times faster than printf, which matters in PDF content streams. */
void buf_add_int(Buf *buf, long long number)
{
    if (number >= 0 && number < 10) {
        buf_add_char(buf, (char)('0' + number));
        return;
    }

    char digits[24];
    size_t start = sizeof digits;
    unsigned long long rest = number < 0 ? -(unsigned long long)number : (unsigned long long)number;

    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);

    if (number < 0) {
        digits[--start] = '-';
    }
    buf_add(buf, (Str){digits + start, sizeof digits - start});
}

void buf_vformat(Buf *buf, const char *format, va_list args)
{
    va_list again;
    va_copy(again, args);

    char *end = buf_reserve(buf, 0);
    size_t room = buf->cap - buf->len;
    int written = vsnprintf(end, room, format, args);
    size_t length = written > 0 ? (size_t)written : 0;
    if (length >= room) {
        vsnprintf(buf_reserve(buf, length), length + 1, format, again);
    }

    buf->len += length;
    va_end(again);
}

void buf_format(Buf *buf, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    buf_vformat(buf, format, args);
    va_end(args);
}
