/* What the website shows of campaign pages besides their text. */
#pragma once

#include "site/web/page.h"

/* The published pages as their folders hold them: {links, folders}, where each of the folders is
 * the same with a `title`. A folder with nothing published is left out. */
Json *campaign_tree(Arena *arena, RecordList pages);

/* A page's table of contents: {title, anchor, inner} for each heading of the first two levels.
 * Empty for a short page. */
Json *campaign_headings(Arena *arena, const Record *page);
