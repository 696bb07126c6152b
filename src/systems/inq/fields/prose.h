/* The parts of a stat block that stay text: its description, special rules and footnotes. */
#pragma once

#include "systems/inq/sections/section.h"

/* Appends a SECTION_PROSE to `description`, or drops it with a warning if it is only scraps. */
void inq_prose_describe(InqReader *reader, const InqSection *section, Node *description);

void inq_prose_add_rule(InqReader *reader, const InqSection *section, InqNpc *npc);
void inq_prose_add_footnote(InqReader *reader, const InqSection *section, InqNpc *npc);

/* Warns of text that followed a field. Sentences are kept, as a footnote. */
void inq_prose_add_stray(InqReader *reader, Str text, InqNpc *npc);
