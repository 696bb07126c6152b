/* Pages that list records: one for each saved query that wants it, and one for each shelf. */
#pragma once

#include "site/web/page.h"
#include "site/web/shelves.h"

void lists_plan(Web *web, const Shelves *shelves);

/* Adds `page`, `cards` and `book`: the URL of each that the saved query's selection has. */
void lists_add_files(Arena *arena, Json *object, const Selection *selection);
