/* Front matter and house rules, which win over the stat block. */
#pragma once

#include "systems/inq/labels.h"

/* The block's sections, with those that a field overrides replaced by that field's text. */
SectionList override_sections(Reader *reader, const Row *row, SectionList sections);

/* From `characteristics` and from fields such as `ws`. */
void override_stats(Reader *reader, const Row *row, Npc *npc);

/* From `unnatural`. Returns whether there is such a field. */
bool override_unnatural(Reader *reader, const Row *row, Npc *npc);
