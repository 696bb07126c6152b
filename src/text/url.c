/* Classifying, encoding and decoding addresses. */
#include "text/url.h"

#include "base/bytes.h"
#include "base/unicode.h"

static const char HEX_DIGITS[] = "0123456789ABCDEF";
static const char *const SAFE_SCHEMES[] = {"http", "https", "mailto"};

TargetKind url_kind(Str address)
{
    size_t end = 0;
    while (end < address.len && !ascii_is_one_of(address.data[end], ":/?#")) {
        end++;
    }
    if (end == address.len || address.data[end] != ':') {
        return address.len ? TARGET_RELATIVE : TARGET_NONE;
    }

    for (size_t i = 0; i < COUNT_OF(SAFE_SCHEMES); i++) {
        if (str_eq_nocase(str_slice(address, 0, end), str_from(SAFE_SCHEMES[i]))) {
            return TARGET_EXTERNAL;
        }
    }
    return TARGET_NONE;
}

static int hex_value(char c)
{
    char lower = ascii_lower(c);
    if (lower >= 'a' && lower <= 'f') {
        return lower - 'a' + 10;
    }
    return ascii_is_digit(c) ? c - '0' : -1;
}

/* The byte that a "%XX" at `at` stands for, or -1. */
static int escaped_byte(Str text, size_t at)
{
    if (text.data[at] != '%' || at + 2 >= text.len) {
        return -1;
    }
    int high = hex_value(text.data[at + 1]);
    int low = hex_value(text.data[at + 2]);
    return high < 0 || low < 0 ? -1 : high * 16 + low;
}

Str url_decode(Arena *arena, Str address)
{
    Buf out = buf_new(arena);
    for (size_t i = 0; i < address.len; i++) {
        int byte = escaped_byte(address, i);
        if (byte >= ' ') {
            buf_add_char(&out, (char)byte);
            i += 2;
        } else {
            buf_add_char(&out, address.data[i]);
        }
    }

    Str decoded = buf_str(&out);
    return unicode_find_invalid(decoded) == STR_NOT_FOUND ? decoded : address;
}

ALWAYS_INLINE void add_encoded(Buf *out, Str text, const char *kept)
{
    for (size_t i = 0; i < text.len; i++) {
        char c = text.data[i];
        if (ascii_is_alnum(c) || ascii_is_one_of(c, kept)) {
            buf_add_char(out, c);
        } else {
            buf_add_char(out, '%');
            buf_add_char(out, HEX_DIGITS[(unsigned char)c / 16]);
            buf_add_char(out, HEX_DIGITS[(unsigned char)c % 16]);
        }
    }
}

void url_add_file(Buf *out, Str path)
{
    add_encoded(out, path, "-._~/");
}

void url_add_path(Buf *out, Str path)
{
    Str part;
    bool has_part = str_cut(path, '#', &path, &part);
    url_add_file(out, path);
    if (has_part) {
        buf_add_char(out, '#');
        url_add_file(out, part);
    }
}

void url_add_external(Buf *out, Str url)
{
    add_encoded(out, url, "-._~/:?#@!$&'()*+,;=%");
}
