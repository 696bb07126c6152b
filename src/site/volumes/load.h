/* The volumes of a site, rolled for a build. */
#pragma once

#include "site/site.h"
#include "systems/pathfinder/generator/roll.h"

#define VOLUMES_PATH "content/" VOLUMES_FOLDER

struct SiteVolume {
    PfRoll roll;
    Str path;            /* of its page */
    Selection selection; /* its spells as they are prepared, for its deck and its book */
};

/* Checks every volume, and fills in the site's volumes and selections with those that this
 * edition shows. It is apart from site_load so that only builds pay for it. Needs site_load. */
void volumes_load(Site *site, Diags *diags);

/* The seed that a build uses: the volume's own, or else one from the name of its file. */
int volumes_seed(Arena *arena, const PfVolume *volume);
