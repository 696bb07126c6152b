/* The page of each published record and campaign page, and the redirects from their old names. */
#pragma once

#include "site/web/facets.h"
#include "site/web/page.h"

void records_plan(Web *web, const Facets *facets);
