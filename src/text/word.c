/* Finds and compares words, which are taken to be runs of ASCII letters. */
#include "text/word.h"

enum { LONGEST_WORD = 32 };

bool word_among(Str word, const char *words)
{
    /* This runs for nearly every word of a site, and a library call for each choice is slow. */
    while (words && *words) {
        Str each = {words, 0};
        while (words[each.len] && words[each.len] != '|') {
            each.len++;
        }
        if (str_eq_nocase(word, each)) {
            return true;
        }
        words += each.len + (words[each.len] == '|');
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
