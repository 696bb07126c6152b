/* Pages that list records: one for each saved query that wants it, and one for each browsing list.
 */
#pragma once

#include "site/web/facets.h"
#include "site/web/page.h"

void lists_plan(Web *web, const Facets *facets);

/* Adds `page`, `cards` and `book`: the URL of each that the saved query's selection has. */
void lists_add_files(Arena *arena, Json *object, const Selection *selection);

/* Adds `cast` to a row: the notes and numbers of `eval->entry`, which must be set. */
void lists_add_cast(Json *row, const Record *record, EvalContext *eval);
