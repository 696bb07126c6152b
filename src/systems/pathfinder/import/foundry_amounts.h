/* Foundry's amounts and units, such as {value: "10 * @cl", units: "minute"}, in a rulebook's words.
 */
#pragma once

#include "read/row.h"

/* Each is empty if the value says nothing. */
Str pf_foundry_casting_time(Arena *arena, const Field *activation);
Str pf_foundry_range(Arena *arena, const Field *range);
Str pf_foundry_duration(Arena *arena, const Field *duration);

/* A formula with "caster level" in place of "@cl", and without a roll's comment. */
Str pf_foundry_formula(Arena *arena, Str formula);
