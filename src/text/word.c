/* Finds and compares words, which are taken to be runs of ASCII letters. */
#include "text/word.h"

enum { LONGEST_WORD = 32 };

bool word_among(Str word, const char *words)
{
    Str rest = str_from(words);
    Str each;
    while (str_next(&rest, '|', &each)) {
        if (str_eq_nocase(word, each)) {
            return true;
        }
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
