/* Makes a formatter leave blanks for some tags, which a script in the browser fills in. */
#pragma once

#include "format/formatter.h"

/* U+FDE0 and U+FDE1 stand around the tag's name in a blank. Secrets use other noncharacters. */
#define BLANK_START "\xEF\xB7\xA0"
#define BLANK_END "\xEF\xB7\xA1"

/* A copy for the records of one system. `tags` has '|' between names. Where one of them is a
 * condition, both branches are printed, in the marks "if-NAME" and "unless-NAME". */
const Formatter *formatter_with_blanks(Arena *arena, const Formatter *formatter,
                                       const System *system, const char *tags);
