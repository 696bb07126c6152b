/* Joins scripts from their parts. The files in assets/core.parts/ go in front of assets/core.js,
 * and likewise for any script. A page therefore needs no new tag for a new part, and a site's own
 * copy of a script still has the parts that the other scripts count on. */
#pragma once

#include "site/site.h"

/* `files` maps each asset's path in the output to its Source. The result has no parts left in it,
 * and its core.js begins with the site's labels. */
Map scripts_join(const Site *site, const Map *files);
