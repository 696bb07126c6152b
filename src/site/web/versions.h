/* The lists that tell a browser which version of each file is published. A version is the start of
 * the hash of the file's bytes, so it shows nothing that the file does not.
 *
 *   assets/versions.js   the scripts of data, for Spellpress.load
 *   offline-files.json   every file of the website, for the service worker */
#pragma once

#include "engine/plan.h"
#include "site/site.h"

void versions_plan(Plan *plan, const Site *site);
