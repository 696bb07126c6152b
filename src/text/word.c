/* Finds and compares words, which are taken to be runs of ASCII letters. */
#include "text/word.h"

#include "base/buf.h"
enum { LONGEST_WORD = 32, CASE_BIT = 'a' - 'A' };

bool word_among(Str word, const char *words)
{
    /* This runs for nearly every word of a site, and the first letter rules out most choices. */
    int first = word.len ? word.data[0] | CASE_BIT : '|';
    while (words && *words) {
        const char *bar = strchr(words, '|');
        if ((*words | CASE_BIT) == first &&
            str_eq_nocase(word, (Str){words, bar ? (size_t)(bar - words) : strlen(words)})) {
            return true;
        }
        words = bar ? bar + 1 : NULL;
    }
    return false;
}

Str word_at_start(Str text)
{
    size_t end = 0;
    while (end < text.len && end < LONGEST_WORD && ascii_is_alpha(text.data[end])) {
        end++;
    }
    return str_slice(text, 0, end);
}

Str word_at_end(Str text)
{
    size_t start = text.len;
    while (start > 0 && text.len - start < LONGEST_WORD && ascii_is_alpha(text.data[start - 1])) {
        start--;
    }
    return str_skip(text, start);
}

Str word_split_camel_case(Arena *arena, Str name)
{
    Buf spaced = buf_new(arena);
    for (size_t i = 0; i < name.len; i++) {
        if (i > 0 && ascii_is_lower(name.data[i - 1]) && ascii_is_upper(name.data[i])) {
            buf_add_char(&spaced, ' ');
        }
        buf_add_char(&spaced, name.data[i]);
    }
    return buf_str(&spaced);
}
