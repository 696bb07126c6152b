/* What lets a site be installed, and used without a connection: its web app manifest, its service
 * worker, and the page that stands in for one that the device does not have. */
#pragma once

#include "site/web/page.h"

void offline_plan(Web *web);
