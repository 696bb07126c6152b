/* The program's own words, from templates/labels/, for C, page templates and scripts.
 *
 * `matches` under [search] has the key "search.matches". A page template writes it as
 * {{labels.search.matches}}, and a script as Spellpress.label("search.matches"). */
#pragma once

#include "base/json.h"
#include "library/inputs.h"

typedef struct {
    Map texts;  /* by key, to a Str */
    Json *json; /* {"search": {"matches": "..."}} */
    Hash hash;
} Labels;

/* Reads en.conf and then the language's file. A site's own file is layered over the built-in one,
 * so it need give only what it changes. */
const Labels *labels_read(Arena *arena, const Inputs *inputs, Str language, Diags *diags);

/* The key itself if there is no such label. */
Str labels_text(const Labels *labels, const char *key);
