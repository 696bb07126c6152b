/* Lets a theme's [colours] reach the rows of search results, which [swatches] colours. */
#pragma once

#include "site/site.h"

/* Appends a rule for each category that has no swatch, and for each whose colour the theme changed
 * while leaving its swatch as it was. They must come after the rules for [swatches]. */
void swatches_add_colours(Buf *css, const Site *site);
