/* Campaign pages and volumes for word search. They are no records, so they stay out of the columns
 * that queries read, and out of search-index.json. */
#pragma once

#include "engine/plan.h"
#include "site/site.h"

/* Their names, for the search's first script: [{id, name, kind, aliases}]. */
Json *index_pages_json(Arena *arena, const Site *site);

/* Plans the script that has their text, if there are any. */
void index_pages_plan(Plan *plan, const Site *site);
