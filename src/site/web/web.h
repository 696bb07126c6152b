/* The website: pages, assets and the search index. */
#pragma once

#include "engine/plan.h"
#include "site/site.h"

/* Adds the outputs of kinds OUTPUT_HTML and OUTPUT_INDEX. */
void web_plan(Plan *plan, const Site *site, Diags *diags);
