/* Comparing, cutting and building string slices. */
#define _GNU_SOURCE /* memmem, which is POSIX only since 2024 */
#include "base/str.h"

#include "base/buf.h"
#include "base/bytes.h"

#include <limits.h>
#include <stdio.h>

Str str_strip(Str text, const char *characters)
{
    while (text.len && ascii_is_one_of(text.data[0], characters)) {
        text = str_skip(text, 1);
    }
    while (text.len && ascii_is_one_of(text.data[text.len - 1], characters)) {
        text.len--;
    }
    return text;
}

int str_compare(Str a, Str b)
{
    size_t shared = a.len < b.len ? a.len : b.len;
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.len > b.len) - (a.len < b.len);
}

bool str_starts_with_nocase(Str text, Str prefix)
{
    return str_eq_nocase(str_slice(text, 0, prefix.len), prefix);
}

/* Compares the needle's first and last bytes at sixteen places at once, which is quicker than
 * memmem is to start up. */
static size_t find_short(Str text, size_t at, Str needle)
{
    size_t last = needle.len - 1;
    for (; at + last < text.len; at += sizeof(ByteBlock)) {
        ByteBlock firsts = (ByteBlock)(bytes_load(text, at) == (unsigned char)needle.data[0]);
        ByteBlock lasts =
            (ByteBlock)(bytes_load(text, at + last) == (unsigned char)needle.data[last]);

        for (unsigned bits = bytes_bits(firsts & lasts); bits; bits &= bits - 1) {
            size_t found = at + (size_t)__builtin_ctz(bits);
            if (str_starts_with(str_skip(text, found), needle)) {
                return found;
            }
        }
    }
    return STR_NOT_FOUND;
}

size_t str_find(Str text, Str needle)
{
    if (needle.len == 0) {
        return 0;
    }
    if (needle.len > text.len) {
        return STR_NOT_FOUND;
    }

    /* Most searches are for markup that the text has no sign of. */
    const char *first = memchr(text.data, needle.data[0], text.len - needle.len + 1);
    if (!first || needle.len == 1) {
        return first ? (size_t)(first - text.data) : STR_NOT_FOUND;
    }
    if (needle.len <= sizeof(ByteBlock)) {
        return find_short(text, (size_t)(first - text.data), needle);
    }

    const char *found = memmem(text.data, text.len, needle.data, needle.len);
    return found ? (size_t)(found - text.data) : STR_NOT_FOUND;
}

bool str_next(Str *rest, char separator, Str *piece)
{
    if (rest->len == 0) {
        return false;
    }
    str_cut(*rest, separator, piece, rest);
    return true;
}

bool str_next_line(Str *rest, Str *line)
{
    if (!str_next(rest, '\n', line)) {
        return false;
    }
    if (str_ends_with(*line, STR("\r"))) {
        line->len--;
    }
    return true;
}

/* Takes a leading sign off the text, and returns it as 1 or -1. */
static int take_sign(Str *text)
{
    bool negative = str_starts_with(*text, STR("-"));
    if (negative || str_starts_with(*text, STR("+"))) {
        *text = str_skip(*text, 1);
    }
    return negative ? -1 : 1;
}

static bool add_digits(Str digits, double *value)
{
    for (size_t i = 0; i < digits.len; i++) {
        if (!ascii_is_digit(digits.data[i])) {
            return false;
        }
        *value = *value * 10 + (digits.data[i] - '0');
    }
    return true;
}

bool str_to_int(Str text, int *number)
{
    int sign = take_sign(&text);
    double value = 0;
    if (text.len == 0 || !add_digits(text, &value) || value > INT_MAX) {
        return false;
    }
    *number = sign * (int)value;
    return true;
}

bool str_to_double(Str text, double *number)
{
    enum { MOST_DIGITS = 40 };
    int sign = take_sign(&text);
    Str whole;
    Str fraction;
    str_cut(text, '.', &whole, &fraction);

    size_t digits = whole.len + fraction.len;
    double value = 0;
    if (digits == 0 || digits > MOST_DIGITS || !add_digits(whole, &value) ||
        !add_digits(fraction, &value)) {
        return false;
    }

    double scale = 1;
    for (size_t i = 0; i < fraction.len; i++) {
        scale *= 10;
    }
    *number = sign * value / scale;
    return true;
}

bool str_to_bool(Str text, bool *flag)
{
    static const struct {
        const char *yes;
        const char *no;
    } words[] = {{"1", "0"}, {"yes", "no"}, {"true", "false"}, {"on", "off"}, {"y", "n"}};

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        bool yes = str_eq_nocase(text, str_from(words[i].yes));
        if (yes || str_eq_nocase(text, str_from(words[i].no))) {
            *flag = yes;
            return true;
        }
    }
    return false;
}

static char *copy_bytes(Arena *arena, Str text)
{
    char *copy = arena_take(arena, text.len + 1);
    if (text.len) {
        memcpy(copy, text.data, text.len);
    }
    copy[text.len] = '\0';
    return copy;
}

Str str_copy(Arena *arena, Str text)
{
    return (Str){copy_bytes(arena, text), text.len};
}

const char *str_terminated(Arena *arena, Str text)
{
    return copy_bytes(arena, text);
}

Str str_lower(Arena *arena, Str text)
{
    char *copy = copy_bytes(arena, text);
    for (size_t i = 0; i < text.len; i++) {
        copy[i] = ascii_lower(copy[i]);
    }
    return (Str){copy, text.len};
}

Str str_replace(Arena *arena, Str text, Str old, Str with)
{
    Buf out = buf_new(arena);
    for (size_t at = str_find(text, old); at != STR_NOT_FOUND; at = str_find(text, old)) {
        buf_add(&out, str_slice(text, 0, at));
        buf_add(&out, with);
        text = str_skip(text, at + old.len);
    }
    buf_add(&out, text);
    return buf_str(&out);
}

Str str_vformat(Arena *arena, const char *format, va_list args)
{
    Buf buf = buf_new(arena);
    buf_vformat(&buf, format, args);
    return buf_str(&buf);
}

Str str_format(Arena *arena, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    Str text = str_vformat(arena, format, args);
    va_end(args);
    return text;
}

Str str_concat(Arena *arena, const Str *pieces, size_t count)
{
    return str_join(arena, (StrList){.items = (Str *)pieces, .len = count}, STR(""));
}

Str str_join(Arena *arena, StrList pieces, Str separator)
{
    size_t size = 1;
    for (size_t i = 0; i < pieces.len; i++) {
        size += pieces.items[i].len + separator.len;
    }

    Buf buf = {.arena = arena, .data = arena_take(arena, size), .cap = size};
    for (size_t i = 0; i < pieces.len; i++) {
        if (i > 0) {
            buf_add(&buf, separator);
        }
        buf_add(&buf, pieces.items[i]);
    }
    return buf_str(&buf);
}

StrList str_split(Arena *arena, Str text, char separator)
{
    StrList pieces = {0};
    Str piece;
    while (str_next(&text, separator, &piece)) {
        piece = str_trim(piece);
        if (piece.len) {
            VEC_PUSH(arena, &pieces, piece);
        }
    }
    return pieces;
}

bool str_list_has(StrList list, Str text)
{
    for (size_t i = 0; i < list.len; i++) {
        if (str_eq(list.items[i], text)) {
            return true;
        }
    }
    return false;
}

void str_list_add_new(Arena *arena, StrList *list, Str text)
{
    if (text.len && !str_list_has(*list, text)) {
        VEC_PUSH(arena, list, text);
    }
}

static int by_bytes(const void *a, const void *b)
{
    return str_compare(*(const Str *)a, *(const Str *)b);
}

void str_list_sort(StrList *list)
{
    /* The list of an output folder's files is long, and mostly is in order already. */
    size_t sorted = 1;
    while (sorted < list->len && str_compare(list->items[sorted - 1], list->items[sorted]) <= 0) {
        sorted++;
    }
    if (sorted < list->len) {
        VEC_SORT(list, by_bytes);
    }
}

static bool is_blank(char c)
{
    return (unsigned char)c <= ' ';
}

static bool has_single_spaces(Str text)
{
    return text.len == 0 ||
           (text.data[0] != ' ' && text.data[text.len - 1] != ' ' &&
            bytes_find(text, 0, STR("\xc2"), ' ') == text.len && !str_contains(text, STR("  ")));
}

Str str_collapse_spaces(Arena *arena, Str text)
{
    if (has_single_spaces(text)) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);
    bool gap = false;

    for (size_t i = 0; i < text.len; i++) {
        bool no_break = text.data[i] == '\xc2' && i + 1 < text.len && text.data[i + 1] == '\xa0';
        if (no_break || is_blank(text.data[i])) {
            i += no_break;
            gap = out.len > 0;
            continue;
        }

        if (gap) {
            buf_add_char(&out, ' ');
        }
        buf_add_char(&out, text.data[i]);
        gap = false;
    }
    return buf_str(&out);
}
