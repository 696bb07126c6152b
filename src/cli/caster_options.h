/* The options that describe a caster, which `query`, `format` and `cards` share. */
#pragma once

#include "cli/command.h"

/* clang-format off */
#define CASTER_OPTIONS                                                                             \
    {"--class", "CLASS", "the caster's class, whose list gives each spell's level"},               \
    {"--level", "N", "the class level, to work out ranges, durations and dice"},                   \
    {"--stat", "N", "the casting ability's score, to work out the DC"},                            \
    {"--caster-level", "N", "the caster level, if it is not the usual one"},                       \
    {"--domains", "NAMES", "the caster's domains, with commas between"},                           \
    {"--school", "SCHOOL", "a specialist's school, for one more slot of each level"},              \
    {"--dc-bonus", "BONUS", "a bonus to the DC, such as 1 or 'evocation 1, fire 1'"}
/* clang-format on */

/* Sets the caster that the query implies, with what the options change; it may be NULL.
 * False after reporting a bad value. */
bool caster_options_read(Invocation *call, const Site *site, const Query *query,
                         const Caster **caster);
