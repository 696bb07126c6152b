/* Reads a spell's fields as one-line text, whatever shape the file gave them, and warns of unknown
 * words. */
#pragma once

#include "spells/loader.h"
#include "spells/terms.h"

/* The spell's field with this key, or NULL. Of several, one that is text. */
const Field *value_field(const SpellLoader *loader, const char *key);

/* The field on one line, without markup. Of a map, the member that names it, as in
 * {id: 2, name: evocation}, or else the flags that are set, or else every value. Empty for NULL. */
Str value_text(SpellLoader *loader, const Field *field);

/* value_text of value_field, with any type or unit that stands beside its text. */
Str value_line(SpellLoader *loader, const char *key);

/* The item of a map with one of these names, separated by '|'; or NULL. The map may be. */
const Field *value_member(const Field *map, const char *names);

/* Warns of a word that is not among the terms, and returns the warning unless it suggests a
 * spelling. A likely misspelling is reported each time, and any other word once. */
Diag *value_warn_unknown(SpellLoader *loader, const Field *field, const char *what, Str word,
                         const Choice *terms);

/* As much of the text as a message should quote. */
Str value_excerpt(Str text);
