/* Front matter and house rules, which win over the stat block. */
#pragma once

#include "systems/inq/sections/section.h"

/* The block's sections, with those that a field overrides replaced by that field's text. */
InqSectionList inq_override_sections(InqReader *reader, const Row *row, InqSectionList sections);

/* From `characteristics` and from fields such as `ws`. */
void inq_override_stats(InqReader *reader, const Row *row, InqNpc *npc);

/* From `unnatural`. Returns whether there is such a field. */
bool inq_override_unnatural(InqReader *reader, const Row *row, InqNpc *npc);
