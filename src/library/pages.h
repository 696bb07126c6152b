/* Campaign pages. They load and link as records do, but belong to no game and to no query. */
#pragma once

#include "model/system.h"

extern const System pages_system;

/* Whether this is content/pages/index.md, which opens the home page. */
bool pages_is_home(const Record *page);

/* The names of the folders that the page lies in, under content/pages/, outermost first. */
StrList pages_folders(Arena *arena, const Record *page);
