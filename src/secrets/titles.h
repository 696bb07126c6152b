/* Whether a title says that what it stands over is for the game master alone. Headings, callouts,
 * columns, HTML elements and the names of files all ask here, so that they agree. */
#pragma once

#include "base/str.h"

/* Whether a title is like "GM only", "For the DM" or "The cellar (GM only)". */
bool titles_is_for_game_master(Str title);

/* Whether a title is such a one, or names a secret field, perhaps beside an emoji.
 * "Secrets" counts only if it heads a part of a note, since a public note may be called so. */
bool titles_is_secret(Str title, StrList secret_fields, bool heads_a_part);

/* Whether the text ends in brackets such as "(GM only)". */
bool titles_ends_in_mark(Str text);
