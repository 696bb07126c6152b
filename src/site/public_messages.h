/* Chooses the messages that the players' preview may show, since players may be looking at it. */
#pragma once

#include "site/build.h"

/* Those of `all` that are about a file which hides nothing, and that name nothing hidden. This
 * loads the site again if there is any message. */
Diags *public_messages(Arena *arena, const BuildOptions *options, const Diags *all);
