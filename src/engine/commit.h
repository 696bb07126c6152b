/* Carrying out a build's changes in an order that is safe to interrupt. */
#pragma once

#include "engine/engine.h"

/* `manifest` has an entry for each file that is to remain, and `outcome` says which are staged and
 * which must go. Files that turn out to be gone already are dropped from the outcome. */
void commit_build(Arena *arena, Store *store, Manifest *manifest, Outcome *outcome, Diags *diags);
