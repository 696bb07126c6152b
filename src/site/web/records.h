/* The page of each published record and campaign page, and the redirects from their old names. */
#pragma once

#include "site/web/page.h"
#include "site/web/shelves.h"

void records_plan(Web *web, const Shelves *shelves);
