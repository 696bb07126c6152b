/* The ways into a site: its navigation, its home page and its tables of contents. */
#pragma once

#include "site/web/page.h"
#include "site/web/shelves.h"

/* The `site` of every view. A change to it rewrites every page, so it holds nothing of any one
 * record. */
const Json *contents_of_site(const Site *site, Diags *diags);

void contents_plan(Web *web, const Shelves *shelves);
