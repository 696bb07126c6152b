/* String slices. A Str owns nothing and has no terminator; a zeroed one is empty.
 * Case here means ASCII case: see unicode.h for users' text. */
#pragma once

#include "base/vec.h"

#include <stdarg.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *data;
    size_t len;
} Str;

typedef VEC(Str) StrList;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
/* STR for the initializer of a static table, where a compound literal may not stand. */
#define STR_INIT(literal)                                                                          \
    {                                                                                              \
        "" literal, sizeof(literal) - 1                                                            \
    }

#define STR_FMT "%.*s"
#define STR_ARG(text) (int)(text).len, ((text).data ? (text).data : "")
#define STR_NOT_FOUND ((size_t)-1)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

static inline bool ascii_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_alpha(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool ascii_is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_alnum(char c)
{
    return ascii_is_alpha(c) || ascii_is_digit(c);
}

static inline bool ascii_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* Unlike strchr alone, it is false of NUL. */
static inline __attribute__((always_inline)) bool ascii_is_one_of(char c, const char *characters)
{
    if (!__builtin_constant_p(strlen(characters))) {
        return c && strchr(characters, c);
    }

    /* For a literal, the compiler makes this a few comparisons. */
#pragma GCC unroll 32
    for (size_t i = 0; i < strlen(characters); i++) {
        if (characters[i] == c) {
            return true;
        }
    }
    return false;
}

static inline char ascii_lower(char c)
{
    return (char)(ascii_is_upper(c) ? c - 'A' + 'a' : c);
}

/* NULL gives the empty string. */
static inline Str str_from(const char *text)
{
    return (Str){text, text ? strlen(text) : 0};
}

static inline bool str_eq(Str a, Str b)
{
    return a.len == b.len && (a.len == 0 || memcmp(a.data, b.data, a.len) == 0);
}

static inline bool str_is(Str text, const char *word)
{
    if (!word || __builtin_constant_p(strlen(word))) {
        return str_eq(str_from(word), text);
    }

    /* Tables are searched with this, and most of their words differ at once. */
    size_t at = 0;
    while (at < text.len && word[at] && word[at] == text.data[at]) {
        at++;
    }
    return at == text.len && !word[at];
}

/* Parts of a string. Offsets past the end stop at the end. */
static inline Str str_slice(Str text, size_t from, size_t to)
{
    to = to < text.len ? to : text.len;
    from = from < to ? from : to;
    return (Str){from ? text.data + from : text.data, to - from};
}

static inline Str str_skip(Str text, size_t count)
{
    return str_slice(text, count, text.len);
}

static inline bool str_starts_with(Str text, Str prefix)
{
    return text.len >= prefix.len && str_eq(prefix, (Str){text.data, prefix.len});
}

static inline bool str_ends_with(Str text, Str suffix)
{
    return text.len >= suffix.len && str_eq(suffix, str_skip(text, text.len - suffix.len));
}

static inline bool str_eq_nocase(Str a, Str b)
{
    if (a.len != b.len) {
        return false;
    }
    for (size_t i = 0; i < a.len; i++) {
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i])) {
            return false;
        }
    }
    return true;
}

static inline Str str_trim(Str text)
{
    while (text.len && ascii_is_space(text.data[0])) {
        text.data++;
        text.len--;
    }
    while (text.len && ascii_is_space(text.data[text.len - 1])) {
        text.len--;
    }
    return text;
}

/* The offset of the first character, from `at` on, that fails the test; or the text's length. */
static inline size_t str_run_end(Str text, size_t at, bool (*test)(char))
{
    while (at < text.len && test(text.data[at])) {
        at++;
    }
    return at;
}

/* The text without any of these characters at its start or its end. */
Str str_strip(Str text, const char *characters);

int str_compare(Str a, Str b);
bool str_starts_with_nocase(Str text, Str prefix);

/* The offset of the first occurrence, or STR_NOT_FOUND. */
size_t str_find(Str text, Str needle);

static inline bool str_contains(Str text, Str needle)
{
    return str_find(text, needle) != STR_NOT_FOUND;
}

/* Splits at the first `separator`. Without one: false, and all of the text is `before`. */
static inline bool str_cut(Str text, char separator, Str *before, Str *after)
{
    const char *found = text.len ? memchr(text.data, separator, text.len) : NULL;
    size_t at = found ? (size_t)(found - text.data) : text.len;

    *before = str_slice(text, 0, at);
    *after = str_skip(text, at + 1);
    return found != NULL;
}

/* Takes the next piece off `rest`; false once it is empty. A line loses its LF or CRLF. */
bool str_next(Str *rest, char separator, Str *piece);
bool str_next_line(Str *rest, Str *line);

/* Whether the whole text is a decimal integer, perhaps signed, that fits an int. */
bool str_to_int(Str text, int *number);

/* Whether the whole text is a decimal number such as `-2.5`, in any locale. */
bool str_to_double(Str text, double *number);

/* yes/no, true/false, on/off, y/n or 1/0, in any case. */
bool str_to_bool(Str text, bool *flag);

/* New strings in the arena. Each has a NUL after it, so its `data` is a C string too. */
Str str_copy(Arena *arena, Str text);
Str str_lower(Arena *arena, Str text);
Str str_replace(Arena *arena, Str text, Str old, Str with); /* `old` must not be empty */
Str str_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
Str str_vformat(Arena *arena, const char *format, va_list args) PRINTF_LIKE(2, 0);
Str str_join(Arena *arena, StrList pieces, Str separator);
const char *str_terminated(Arena *arena, Str text);

/* The strings one after another. It is several times quicker than str_format. */
#define STR_CONCAT(arena, ...)                                                                     \
    str_concat((arena), (const Str[]){__VA_ARGS__},                                                \
               sizeof((const Str[]){__VA_ARGS__}) / sizeof(Str))

Str str_concat(Arena *arena, const Str *pieces, size_t count);

/* Trimmed, and with one space for each run of white space, control characters and no-break
 * spaces. The result may be `text` itself. */
Str str_collapse_spaces(Arena *arena, Str text);

/* The trimmed, non-empty pieces between separators. They point into `text`. */
StrList str_split(Arena *arena, Str text, char separator);

bool str_list_has(StrList list, Str text);
void str_list_sort(StrList *list);

/* Appends the text, unless it is empty or the list has it. */
void str_list_add_new(Arena *arena, StrList *list, Str text);
