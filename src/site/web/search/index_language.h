/* The query language's data for the browser: kinds, phrases and saved queries. */
#pragma once

#include "site/site.h"

/* `vocabulary` must be that of the published records. templates/search/types.d.ts has the shape. */
Json *index_language(Arena *arena, const Site *site, const Vocabulary *vocabulary);
