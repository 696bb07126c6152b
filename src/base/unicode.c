/* Folds, normalises and measures UTF-8 text with utf8proc, with quick paths for ASCII. */
#include "base/unicode.h"

#include "base/bytes.h"

#include <utf8proc.h>

enum { REPLACEMENT = 0xFFFD };

/* The lead byte of U+0300, the first character that composition can change. */
enum { FIRST_COMBINING_LEAD = 0xCC };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static utf8proc_ssize_t decode(Str text, int32_t *character)
{
    return utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.len, character);
}

int32_t unicode_next_wide(Str *text)
{
    int32_t character = 0;
    utf8proc_ssize_t size = decode(*text, &character);
    if (size < 1) {
        character = REPLACEMENT;
        size = 1;
    }
    text->data += size;
    text->len -= (size_t)size;
    return character;
}

void unicode_add_wide(Buf *buf, int32_t character)
{
    uint8_t *end = (uint8_t *)buf_reserve(buf, 4);
    buf->len += (size_t)utf8proc_encode_char(character, end);
}

/* The offset of the first byte from `at` on that is not ASCII, or the length. */
static inline size_t skip_ascii(Str text, size_t at)
{
    for (; at < text.len; at += sizeof(ByteBlock)) {
        unsigned found = bytes_bits((ByteBlock)(bytes_load(text, at) >= FIRST_NON_ASCII));
        if (found) {
            return at + (size_t)__builtin_ctz(found);
        }
    }
    return text.len;
}

bool unicode_is_ascii(Str text)
{
    return skip_ascii(text, 0) == text.len;
}

size_t unicode_find_invalid(Str text)
{
    size_t at = skip_ascii(text, 0);
    while (at < text.len) {
        int32_t character = 0;
        utf8proc_ssize_t size = decode(str_skip(text, at), &character);
        if (size < 1) {
            return at;
        }
        at = skip_ascii(text, at + (size_t)size);
    }
    return STR_NOT_FOUND;
}

size_t unicode_length(Str text)
{
    size_t length = 0;
    for (size_t i = 0; i < text.len; i++) {
        length += !is_continuation(text.data[i]);
    }
    return length;
}

Str unicode_truncate(Str text, size_t limit)
{
    while (limit > 0 && limit < text.len && is_continuation(text.data[limit])) {
        limit--;
    }
    return str_slice(text, 0, limit);
}

bool unicode_is_word(int32_t character)
{
    if (character < FIRST_NON_ASCII) {
        return ascii_is_alnum((char)character);
    }
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

static Str transform(Arena *arena, Str text, utf8proc_option_t options)
{
    uint8_t *mapped = NULL;
    utf8proc_ssize_t size =
        utf8proc_map((const uint8_t *)text.data, (utf8proc_ssize_t)text.len, &mapped, options);
    Str result = size < 0 ? text : str_copy(arena, (Str){(const char *)mapped, (size_t)size});
    free(mapped);
    return result;
}

/* Composing is slow, and never changes Latin or Cyrillic letters, dashes, quotes or U+FFFD. */
static bool is_composed(int32_t character)
{
    return character < 0x300 || (character >= 0x400 && character <= 0x482) ||
           (character >= 0x2002 && character <= 0x20CF) || character == 0xFFFD;
}

/* The offset of the first character that composing might change, or STR_NOT_FOUND. */
static size_t find_uncomposed(Str text)
{
    for (size_t at = skip_ascii(text, 0); at < text.len; at = skip_ascii(text, at + 1)) {
        if ((unsigned char)text.data[at] >= FIRST_COMBINING_LEAD) {
            Str rest = str_skip(text, at);
            if (!is_composed(unicode_next(&rest))) {
                return at;
            }
        }
    }
    return STR_NOT_FOUND;
}

/* Composes only the words that may need it. */
Str unicode_compose(Arena *arena, Str text)
{
    size_t at = find_uncomposed(text);
    if (at == STR_NOT_FOUND) {
        return text;
    }

    Buf out = buf_new(arena);
    buf_reserve(&out, text.len);
    for (; at != STR_NOT_FOUND; at = find_uncomposed(text)) {
        size_t start = at;
        size_t end = at;
        while (start && !ascii_is_space(text.data[start - 1])) {
            start--;
        }
        while (end < text.len && !ascii_is_space(text.data[end])) {
            end++;
        }

        buf_add(&out, str_slice(text, 0, start));
        buf_add(&out,
                transform(arena, str_slice(text, start, end), UTF8PROC_STABLE | UTF8PROC_COMPOSE));
        text = str_skip(text, end);
    }
    buf_add(&out, text);
    return buf_str(&out);
}

static inline int32_t fold_character(int32_t character)
{
    if (character < FIRST_NON_ASCII) {
        return ascii_is_space((char)character) ? ' ' : (unsigned char)ascii_lower((char)character);
    }
    if (character == U'‘' || character == U'’') {
        return '\'';
    }
    if (character == U'“' || character == U'”') {
        return '"';
    }
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS ? ' ' : utf8proc_tolower(character);
}

Str unicode_fold(Arena *arena, Str text)
{
    Buf folded = buf_new(arena);
    buf_reserve(&folded, text.len);

    bool after_space = false;
    while (text.len) {
        int32_t character = fold_character(unicode_next(&text));
        if (character != ' ') {
            if (after_space && folded.len) {
                buf_add_char(&folded, ' ');
            }
            unicode_add(&folded, character);
        }
        after_space = character == ' ';
    }
    return buf_str(&folded);
}

Str unicode_capitalize(Arena *arena, Str text)
{
    Buf capitalized = buf_new(arena);
    if (text.len) {
        unicode_add(&capitalized, utf8proc_toupper(unicode_next(&text)));
        buf_add(&capitalized, text);
    }
    return buf_str(&capitalized);
}

Str unicode_slug(Arena *arena, Str text)
{
    /* A letter in lower case may take half as many bytes again. */
    char *slug = arena_take(arena, text.len * 2 + 1);
    size_t length = 0;
    bool after_gap = false;

    while (text.len) {
        int32_t character = unicode_next(&text);
        bool is_lower_case = character >= 'a' && character <= 'z';
        character = is_lower_case ? character : fold_character(character);
        if (!is_lower_case && !unicode_is_word(character)) {
            after_gap = after_gap || character != '\'';
            continue;
        }

        if (after_gap && length) {
            slug[length++] = '-';
        }
        after_gap = false;
        if (character < FIRST_NON_ASCII) {
            slug[length++] = (char)character;
        } else {
            length += (size_t)utf8proc_encode_char(character, (uint8_t *)slug + length);
        }
    }
    slug[length] = '\0';
    return (Str){slug, length};
}

Str unicode_sort_key(Arena *arena, Str text)
{
    if (!unicode_is_ascii(text)) {
        text = transform(arena, text, UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK);
    }
    return unicode_fold(arena, text);
}
