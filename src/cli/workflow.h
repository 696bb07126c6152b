/* Fills in the GitHub workflow that `init` writes. */
#pragma once

#include "base/diag.h"

/* A starter file's text. If it is the workflow, it gets the address and commit that this program
 * was built from; or, where those are not known, a note says what to fill in at `path`. */
Str workflow_fill_in(Arena *arena, Str path, Str text, Diags *diags);
