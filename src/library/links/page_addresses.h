/* Campaign pages that share a name: where each goes, and which of them a link means. */
#pragma once

#include "library/load.h"

/* Of pages with one slug, the public one that lies in the fewest folders keeps pages/SLUG. Each
 * other gets an address like its file's: pages/north/inn. */
void page_addresses_settle(Arena *arena, MutableRecords records);

/* The pages by their files, for page_addresses_find. */
Map page_addresses_index(Arena *arena, MutableRecords records);

/* The page whose file a link in `from` names, as in "inn", "../north/inn.md" or "north/inn"; or
 * NULL. One beside `from` comes first. */
Record *page_addresses_find(Arena *arena, const Map *index, Str address, const Record *from);
