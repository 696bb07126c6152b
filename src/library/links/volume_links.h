/* The pages of volumes, as things to link to. Volumes are rolled from the finished library, so only
 * the attributes that name and hide each are read here, and only if a link asks. */
#pragma once

#include "library/inputs.h"
#include "library/settings.h"

typedef struct {
    Str name;
    Str page;
    bool secret;
    bool has_page;
} VolumeLink;

typedef struct {
    Arena *arena;
    const Inputs *inputs;
    const Settings *settings;
    bool is_read;
    Map by_slug;
} VolumeLinks;

/* The volume that "The rival", "volume:rival" or "../volumes/rival.xml" names; or NULL. */
const VolumeLink *volume_links_find(VolumeLinks *volumes, Str address);
