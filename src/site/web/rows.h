/* The plain rows of lists. A record stands in a dozen lists, so its row is rendered once for them
 * all, when the first of them needs it. Threads can share the rows. */
#pragma once

#include "format/mustache.h"
#include "library/library.h"

typedef struct Rows Rows;

const Rows *rows_new(Arena *arena, const Template *template, const Library *library);
const Template *rows_template(const Rows *rows);

/* What the template is given of a record. */
Json *rows_data(Arena *arena, const Record *record);

/* Each of these is for a published record. The hash covers the template too. */
Hash rows_hash(const Rows *rows, const Record *record);
Str rows_html(const Rows *rows, const Record *record, Diags *diags);
