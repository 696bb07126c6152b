/* The parts of a stat block that stay text: its description, special rules and footnotes. */
#pragma once

#include "systems/inq/labels.h"

/* Appends a SECTION_PROSE to `description`, or drops it with a warning if it is only scraps. */
void prose_describe(Reader *reader, const Section *section, Node *description);

void prose_add_rule(Reader *reader, const Section *section, Npc *npc);
void prose_add_footnote(Reader *reader, const Section *section, Npc *npc);

/* Warns of text that followed a field. Sentences are kept, as a footnote. */
void prose_add_stray(Reader *reader, Str text, Npc *npc);
