/* The search page's filters, which the fact tables define. Search.Filter in
 * templates/assets/spellpress.d.ts describes the members of each. */
#pragma once

#include "library/library.h"

/* All of them, for the scripts. */
Json *filters_json(Arena *arena, const Library *library);

/* Those that have a button beside the search box, for the home page's template. */
Json *filters_pinned_json(Arena *arena, const Library *library);
