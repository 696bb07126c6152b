/* What the browser searches with: search-index.json, the engine's script and its data. */
#pragma once

#include "engine/plan.h"
#include "site/site.h"

/* Only published records have any part in these outputs. */
void index_plan(Plan *plan, const Site *site);
