/* A site's navigation, its home page and its tables of contents. */
#pragma once

#include "site/web/facets.h"
#include "site/web/page.h"

/* The `site` of every view. A change to it rewrites every page, so it holds nothing of any one
 * record. */
const Json *contents_of_site(const Site *site, Diags *diags);

void contents_plan(Web *web, const Facets *facets);
