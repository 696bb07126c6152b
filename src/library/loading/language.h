/* Chooses the files of labels for the site's language. */
#pragma once

#include "library/inputs.h"
#include "model/labels.h"

/* For "de-AT": en.conf, then de.conf and then de-AT.conf, of which the later win. A site's own file
 * is laid over the built-in one of that name, so it need give only what it changes. */
const Labels *language_labels(Arena *arena, const Inputs *inputs, Str language, Diags *diags);
