/* Small questions about English words, for both the readers and the action parser. */
#pragma once

#include "base/str.h"

static inline bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

/* Whether `word` is, in any case, among the `words` that '|' separates. */
bool word_among(Str word, const char *words);

/* The letters that the text starts or ends with. Of a very long run, only some. */
Str word_at_start(Str text);
Str word_at_end(Str text);
