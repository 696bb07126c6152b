/* Operations on users' text, which is UTF-8. None depends on the locale. */
#pragma once

#include "base/buf.h"

#include <stdint.h>

enum { FIRST_NON_ASCII = 0x80 };

/* The slow paths of the two below. */
int32_t unicode_next_wide(Str *text);
void unicode_add_wide(Buf *buf, int32_t character);

/* Takes the first character off non-empty text. A bad byte comes out as U+FFFD. */
static inline int32_t unicode_next(Str *text)
{
    if ((unsigned char)text->data[0] >= FIRST_NON_ASCII) {
        return unicode_next_wide(text);
    }
    text->len--;
    return *text->data++;
}

static inline void unicode_add(Buf *buf, int32_t character)
{
    if (character < FIRST_NON_ASCII) {
        buf_add_char(buf, (char)character);
    } else {
        unicode_add_wide(buf, character);
    }
}

/* The offset of the first byte that is not valid UTF-8, or STR_NOT_FOUND. */
size_t unicode_find_invalid(Str text);

bool unicode_is_ascii(Str text);

/* The number of characters. */
size_t unicode_length(Str text);

/* At most `limit` bytes from the start, ending between two characters. */
Str unicode_truncate(Str text, size_t limit);

/* A letter, digit or combining mark of any script. */
bool unicode_is_word(int32_t character);

/* Valid text in composed form (NFC). Returns `text` itself where nothing can change. */
Str unicode_compose(Arena *arena, Str text);

/* The form in which text is compared: lower case, straight quotes, single spaces, trimmed. */
Str unicode_fold(Arena *arena, Str text);

/* The text with its first character in upper case. */
Str unicode_capitalize(Arena *arena, Str text);

/* Lower case, without apostrophes, and with each other run of non-letters as one inner hyphen. */
Str unicode_slug(Arena *arena, Str text);

/* The key that lists are sorted by: folded and without accents, so "Élan" sorts under E. */
Str unicode_sort_key(Arena *arena, Str text);
