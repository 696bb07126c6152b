/* Where the words of a language may be divided. Threads can share it. */
#pragma once

#include "base/diag.h"
#include "base/hash.h"

enum { HYPHENATION_LONGEST_WORD = 63 }; /* bytes */

typedef struct Hyphenation Hyphenation;

/* `language` is a tag such as "en" or "pt-BR". With no patterns installed, nothing is divided. */
Hyphenation *hyphenation_open(Arena *arena, Str language);

/* Warns at `span` if the language divides its words, and has no patterns. */
void hyphenation_check(const Hyphenation *hyphenation, Span span, Diags *diags);

Hash hyphenation_hash(const Hyphenation *hyphenation);

/* Bit N is set if a hyphen may go before byte N. Punctuation around the word is passed over. */
uint64_t hyphenation_points(Hyphenation *hyphenation, Str word);
