/* The values that print settings and styles take. Each reader of an entry returns false after an
 * error with a hint, and then leaves its result alone. */
#pragma once

#include "pdf/layout/style.h"
#include "read/conf.h"

/* A number and then perhaps `mm`, `cm`, `in`, `pt`, `em` or `%`. Without a unit, it counts `usual`
 * points; if that is 0, only zero may go without. Reports nothing. */
bool value_parse_length(Str text, double usual, Length *length);

/* "#rrggbb" or "#rgb". Reports nothing. */
bool value_parse_colour(Str text, Colour *colour);

/* Reports that the entry's value is not what `expected` describes. Returns false. */
bool value_refuse(const ConfEntry *entry, const char *expected, Diags *diags);

/* `choices` is separated by '|'. Letter case does not matter, and a space is a hyphen. */
bool value_choice(const ConfEntry *entry, const char *choices, int *index, Diags *diags);

bool value_flag(const ConfEntry *entry, bool *flag, Diags *diags);
