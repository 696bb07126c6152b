/* Resolving the links and images in every record's text. */
#pragma once

#include "library/names.h"

typedef struct {
    const Names *names;
    const Inputs *inputs;
    const Settings *settings;
    bool secrets; /* see LibraryOptions */
    SecretsMode passages;
} LinkSources;

/* Needs `published` and `base` to be set. A link to a published record gets its address, and any
 * other becomes plain text. The first mention of a record in italics or after "functions like"
 * becomes a link too, headings get anchors, and embeds are filled in. Fills in `referenced_by`, and
 * returns the images that published records show, from output path to Source. */
Map links_resolve(Arena *arena, MutableRecords records, const LinkSources *sources, Diags *diags);
