/* Prepares messages to be GitHub's annotations, which name a file from the repository's root. */
#pragma once

#include "base/diag.h"

/* A copy of the messages about the site at `root`. One about something that is no file on disk,
 * such as a built-in template, names its place in its text instead. */
Diags *annotations_of(Arena *arena, const Diags *diags, Str root);
