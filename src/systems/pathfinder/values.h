/* Getting at the values of a spell's fields, and saying what is odd about one. */
#pragma once

#include "systems/pathfinder/spell.h"

/* The spell's field with this key, or NULL. Of several, one that is text. */
const Field *value_field(const Loading *loading, const char *key);

/* The field on one line, without markup. Of a map, the member that names it, as in
 * {id: 2, name: evocation}, or else the flags that are set, or else every value. Empty for NULL. */
Str value_text(Loading *loading, const Field *field);

/* With each run of white space, no-break spaces included, as one space; and trimmed.
 * The result may be `text` itself. */
Str value_tidy(Arena *arena, Str text);

/* value_text of value_field, with any type or unit that stands beside its text. */
Str value_line(Loading *loading, const char *key);

/* The item of a map with one of these names, separated by '|'; or NULL. The map may be. */
const Field *value_member(const Field *map, const char *names);

/* Warns of a word that is not among the terms, and returns the warning unless it already has a
 * hint. A likely misspelling is reported each time, and any other word once. */
Diag *value_warn_unknown(Loading *loading, const Field *field, const char *what, Str word,
                         const Choice *terms);

/* As much of the text as a message should quote. */
Str value_excerpt(Str text);
