/* A variant is a heading after a stat block with a few fields under it, and no characteristics. */
#pragma once

#include "systems/inq/sections/context.h"

/* Whether the heading on the line `index` starts a variant. Warns if it does. */
bool inq_variant_starts(const InqLabelContext *context, size_t index);
