/* Looks words up in a game's closed lists, such as its schools or its classes. */
#pragma once

#include "model/fact.h"

/* A set of terms has a bit for each place in their list. */
#define BIT(number) (UINT64_C(1) << (number))

enum { TERM_UNKNOWN = -1 };

/* The place in the list of the term that `text` spells, or TERM_UNKNOWN. Case, spaces and
 * punctuation do not count, nor do a book's initials glued to the end, as in "curseUM". */
int term_find(const Choice *terms, Str text);

/* The same, by the terms' keys alone: for the keys of fields. */
int term_find_key(const Choice *terms, Str key);

/* The term's key; for an unknown one, the text in lower case without punctuation around it. */
Str term_key(Arena *arena, const Choice *terms, Str text);

/* The term's first spelling; for an unknown key, its first three characters. */
Str term_code(const Choice *terms, Str key);

/* Every key, for "did you mean". */
StrList term_keys(Arena *arena, const Choice *terms);

/* Whether two names are the same but for case, spaces and punctuation. */
bool term_equals(Str a, Str b);

/* Whether `text` equals one of the names in a list separated by '|', which may be NULL. */
bool term_among(Str text, const char *names);
