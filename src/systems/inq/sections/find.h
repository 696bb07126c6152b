/* Cuts a cleaned stat block into sections, at its labels. */
#pragma once

#include "systems/inq/sections/section.h"

/* The title, the grid and the page headers must have been erased. Text before `grid_offset` that
 * has no known label is a description. */
InqSectionList inq_sections_find(InqReader *reader, size_t grid_offset);
