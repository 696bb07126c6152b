/* A page for each volume, with the spells that were rolled for it. */
#pragma once

#include "site/web/page.h"

void volume_pages_plan(Web *web);
