/* Chooses the messages that the players' preview may show, since players may be looking at it. */
#pragma once

#include "site/site.h"

/* Those of `all` that are about a file which hides nothing, and that name nothing hidden. `site` is
 * the one that the build opened, or NULL. It is loaded if need be. */
Diags *public_messages(Arena *arena, Site *site, LibraryOptions options, const Diags *all);
