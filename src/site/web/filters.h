/* The search page's filters, as the fact tables define them. */
#pragma once

#include "site/site.h"

/* An array of {name, label, fact, numbers, classes, initialisms, colours}, for the page's template
 * and for its scripts. Search.Filter in templates/assets/spellpress.d.ts explains the members. */
Json *filters_json(Arena *arena, const Library *library);
