/* Small functions on English words, which are taken to be runs of ASCII letters. */
#pragma once

#include "base/str.h"

/* Whether `word` is, in any case, among the `words` that '|' separates. */
bool word_among(Str word, const char *words);

/* The letters that the text starts or ends with. Of a very long run, only some. */
Str word_at_start(Str text);
Str word_at_end(Str text);

/* "cureWounds" becomes "cure Wounds". */
Str word_split_camel_case(Arena *arena, Str name);
